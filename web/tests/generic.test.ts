import { expect, test } from "vitest";
import { movesOf, nextQuestion } from "../src/generic/narrowing";
import { fieldsOf, gridOf, sortFields, withCounts } from "../src/generic/shapes";

const bids = (count: number) => Array.from({ length: count }, (_, coins) => ({ type: "bid", coins }));

test("ten moves are listed, and more are narrowed down by kind and then by field", () => {
  expect(nextQuestion(movesOf(bids(10), []))).toBeNull();
  const byKind = nextQuestion(movesOf([...bids(11), { type: "pass" }], []));
  expect([byKind?.field, byKind?.branches.map((each) => each.value)]).toEqual(["type", ["bid", "pass"]]);
  expect(nextQuestion(byKind?.branches[0]?.moves ?? [])?.field).toBe("coins");
});

test("a move takes its words from the server", () => {
  expect(movesOf(bids(1), [{ words: "Bid nothing", sealed: true }])).toEqual([
    { action: { type: "bid", coins: 0 }, words: "Bid nothing", sealed: true },
  ]);
});

test("a list goes under the players' names only if it has an entry for each seat", () => {
  const view = { coins: [4, 5], dice: [1, 6], deck: [1, 2, 3], out_seats: [0, 1], gone: null };
  const { common, bySeat } = sortFields(fieldsOf(view), 2, ["dice"]);
  expect(common.map(([name]) => name)).toEqual(["dice", "deck", "out_seats"]);
  expect(bySeat).toEqual([[["coins", 4]], [["coins", 5]]]);
});

test("rows with the same columns are a grid", () => {
  expect(gridOf({ A: { 1: "x", 2: null }, B: { 1: null, 2: "o" } })?.columns).toEqual(["1", "2"]);
  expect(gridOf([[1, 2], [3]])).toBeNull();
});

test("a number and its plural are joined", () => {
  expect(withCounts(fieldsOf({ round: 3, rounds: 8, coins: 2 }))).toEqual([
    ["round", "3 of 8"],
    ["coins", 2],
  ]);
});
