import { expect, test } from "vitest";
import type { Space } from "../src/generated/scene";
import { choiceAfter, chosenAfterTap, soleMove, tapState } from "../src/generic/scene/choosing";
import { crowdOf, planOf } from "../src/generic/scene/geometry";
import { keysOf } from "../src/generic/scene/words";

const move = (taps: string[], any_order = false) => ({
  action: {},
  words: taps.join(),
  sealed: false,
  taps,
  any_order,
});
const space = (id: string): Space => ({ type: "space", id });

test("taps that could go on make no move by themselves", () => {
  const moves = [move(["a", "b"]), move(["a", "b", "c"]), move(["d", "b"])];
  const halfway = choiceAfter(moves, ["a", "b"]);
  expect([soleMove(halfway), halfway.complete, [...halfway.next.keys()]]).toEqual([
    undefined,
    [moves[0]],
    ["c"],
  ]);
  expect(soleMove(choiceAfter(moves, ["a", "b", "c"]))).toBe(moves[1]);
  expect(["a", "c", "d", "e"].map((id) => tapState(halfway, id))).toEqual([
    "chosen",
    "next",
    "spare",
    undefined,
  ]);
  expect(["a", "b", "d"].map((id) => chosenAfterTap(moves, halfway, id))).toEqual([[], ["a"], ["d"]]);
});

test("a set is tapped in any order, and any of it can be put back", () => {
  const moves = [move(["a", "b", "c"], true)];
  expect(soleMove(choiceAfter(moves, ["c", "a", "b"]))).toBe(moves[0]);
  expect(chosenAfterTap(moves, choiceAfter(moves, ["c", "a"]), "c")).toEqual(["a"]);
});

test("no two spaces of a track overlap, and each is beside the last", () => {
  for (const loop of [false, true])
    for (const columns of [null, 2, 5, 99])
      for (let count = 1; count <= 60; count++) {
        const spaces = Array.from({ length: count }, (_, place) => space(String(place)));
        const { places } = planOf({ type: "track", spaces, loop, columns });
        expect(new Set(places.map(({ x, y }) => `${x} ${y}`)).size).toBe(count);
        const steps = places
          .slice(1)
          .map(({ x, y }, last) => Math.hypot(x - (places[last]?.x ?? 0), y - (places[last]?.y ?? 0)));
        expect(Math.max(0, ...steps)).toBeLessThan(1.2);
      }
});

test("a grid is lettered only if its ids say how", () => {
  const headings = (rows: string[][]) =>
    planOf({ type: "grid", rows: rows.map((row) => row.map(space)) })
      .headings.map(({ text }) => text)
      .join("");
  expect(
    headings([
      ["a2", "b2"],
      ["a1", "b1"],
    ]),
  ).toBe("ab21");
  expect(
    headings([
      ["A1", "A2"],
      ["B1", "B2"],
    ]),
  ).toBe("12AB");
  expect(
    headings([
      ["0,0", "0,1"],
      ["1,0", "1,1"],
    ]),
  ).toBe("");
});

test("hexagons are lettered above and below, each letter beside the nearest space of its column", () => {
  const rows = [
    ["a1", "b1"],
    ["a2", "b2"],
  ];
  const { headings, places } = planOf({ type: "hex_grid", rows: rows.map((row) => row.map(space)) });
  expect(headings.map(({ text }) => text).join("")).toBe("abab12");
  expect(headings.slice(0, 4).map(({ x }) => x)).toEqual(places.map(({ x }) => x));
});

test("a crowd of tokens stays large, and leaves the foot of its space to a label", () => {
  expect(crowdOf(6, "track", false).size).toBeGreaterThan(0.44);
  for (const count of [2, 3, 4, 6, 9]) {
    const { across, size, showing } = crowdOf(count, "hex_grid", true);
    expect(size * (1 + (Math.ceil(count / across) - 1) * showing)).toBeLessThan(0.71);
  }
});

test("a die is still the same die when the one before it is taken", () => {
  const keys = (...values: number[]) => keysOf(values.map((value) => ({ type: "die", value })));
  expect(keys(2)).toEqual(keys(5, 2).slice(1));
  expect(new Set(keys(3, 3)).size).toBe(2);
});
