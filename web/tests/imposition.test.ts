import { expect, test } from "vitest";
import { impose } from "../src/app/print/imposition";
import { alike, cutOut, POKER_CARD, sheets, upTo } from "../src/sdk/print/kit";

const piecesByPage = (...parts: Parameters<typeof impose>[0]) =>
  impose(parts).map((page) => page.blocks.map((block) => block.pieces.length));

test("nine full-size cards fill a page", () => {
  expect(piecesByPage(cutOut("Cards", POKER_CARD, alike("card", upTo(20))))).toEqual([[9], [9], [2]]);
});

test("small parts share a page, and a sheet has its own", () => {
  const tokens = cutOut("Tokens", [20, 20], alike("token", upTo(12)));
  expect(piecesByPage(tokens, tokens, sheets("Scores", upTo(2)), tokens)).toEqual([[12, 12], [1], [1], [12]]);
});
