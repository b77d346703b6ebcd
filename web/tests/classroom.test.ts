import { expect, test } from "vitest";
import type { Shown } from "../src/classroom/debrief/figures";
import { chartsFor, SLIDES } from "../src/classroom/debrief/slides";
import { readSlip } from "../src/classroom/instructor/paper/slipText";
import { roadNews } from "../src/games/frio/IslandMap";

const report = (road: boolean) => ({ turn: 1, defense: 0, road, target: 0, parties: 1, repelled: false });

function island(points: number[]): Shown {
  return {
    number: 1,
    condition: 0,
    bots: 0,
    has_pledges: false,
    start: 60,
    turns: points.map((each) => ({
      report: report(false),
      road_spending: 0,
      plundered: 0,
      points: each,
      pledged: null,
    })),
    what_if: { riding_free: points, road_only: points, road_and_defense: points },
    scores: [],
    named_scores: null,
    named_spending: null,
  };
}

test("the what-if lines end at their legend's figures when islands differ in length", () => {
  for (const { name, values } of SLIDES["What if"]([island([50]), island([62, 70, 90])]).series) {
    expect([name.split(": ")[1], values]).toEqual(["70", [60, 56, 60, 70]]);
  }
});

/** Each turn is the defense given, and the defense pledged if that is shown. */
function pledgingIsland(...turns: [number, number | null][]): Shown {
  return {
    ...island([]),
    has_pledges: true,
    scores: [30, 40],
    turns: turns.map(([defense, said]) => ({
      report: { ...report(false), defense },
      road_spending: 1,
      plundered: 0,
      points: 0,
      pledged: said === null ? null : { defense: said, road: 2 },
    })),
  };
}

test("what was given is averaged only over the turns whose promise is shown", () => {
  const islands = [pledgingIsland([9, null], [2, 6], [4, 4]), pledgingIsland([9, null], [8, null], [0, 2])];
  const { columns, series, finding } = SLIDES.Pledges([...islands, island([1, 2, 3, 4])]);
  expect([columns, ...series.map(({ values }) => values)]).toEqual([
    ["2", "3"],
    [6, 3],
    [2, 2],
    [2, 2],
    [1, 1],
  ]);
  expect(finding).toMatch(/promised 4 for defense and gave 2\..*Left out: 1 of the 4 turns with pledges/);
  expect(SLIDES["Pledges by island"](islands).series.map(({ values }) => values)).toEqual([
    [7, 4],
    [4, 1],
  ]);
  expect(SLIDES.Pledges([pledgingIsland([9, null], [8, null])]).series).toEqual([]);
});

test("islands with and without pledges are compared only where the class had both", () => {
  const [talking, silent] = [pledgingIsland([9, null], [2, 6]), { ...island([50, 50]), scores: [50] }];
  expect(SLIDES["With and without"]([talking, silent]).finding).toMatch(
    /gave 3 a turn with pledges and 0 without. It ended with 70 points against 50/,
  );
  expect([[silent], [talking], [talking, silent]].map((each) => chartsFor(each).length)).toEqual([5, 6, 7]);
});

test.each([
  [[false, false], "No road yet"],
  [[false, true], "The road is built"],
  [[true, false], "The road falls"],
  [[true, false, false], "The road lies in ruins"],
])("a road that stood %j is told as %s", (stood, words) => {
  expect(roadNews(stood.map(report))).toBe(words);
});

test.each([
  ["21", [2, 1]],
  [" 10, 2 ", [10, 2]],
  ["２.１", [2, 1]],
  ["102", null],
  ["2", null],
  ["-1 2", null],
])("the slip %j reads as %j", (typed, amounts) => {
  expect(readSlip(typed)).toEqual(amounts);
});
