import { expect, test } from "vitest";
import type { Space } from "../src/generated/scene";
import { choiceAfter, chosenAfterTap, soleMove, tapState } from "../src/generic/scene/choosing";
import { planOf } from "../src/generic/scene/geometry";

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
