import { expect, test } from "vitest";
import { type Shown, SLIDES } from "../src/classroom/debrief/slides";
import { readSlip } from "../src/classroom/instructor/paper/slipText";
import { roadNews } from "../src/games/frio/IslandMap";

const report = (road: boolean) => ({ turn: 1, defense: 0, road, target: 0, parties: 1, repelled: false });

function island(points: number[]): Shown {
  return {
    number: 1,
    condition: 0,
    bots: 0,
    start: 60,
    turns: points.map((each) => ({ report: report(false), road_spending: 0, plundered: 0, points: each })),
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
