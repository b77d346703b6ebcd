import { expect, test } from "vitest";
import { verdictOn } from "../src/games/rivendell/finishes";

const PASS = { type: "pass" } as const;
const players = ["Ann", "Bo", "Cleo"].map((name) => ({ name, isBot: false, awaited: false, offline: false }));

test.each([
  [[[0]], "win", "you win"],
  [[[0, 2]], "win", "you and Cleo share the win"],
  [[[1]], "lose", "Bo wins, and you lose"],
  [[[]], "draw", "the game is drawn"],
  [[[2], null], "coin", "a coin decides: Cleo wins, or play goes on"],
])("a move whose winners are %j is flagged %s", (winners, flag, text) => {
  const guide = { options: [], immovable: {}, conversions: [], finishes: [{ action: PASS, winners }] };
  expect(verdictOn(PASS, { seat: 0, players, guide })).toEqual({ flag, text });
  expect(verdictOn({ type: "discard", card: "red" }, { seat: 0, players, guide })).toBeUndefined();
});
