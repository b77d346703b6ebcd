import { expect, test } from "vitest";
import { drawRing, readRing, resized as resizedRing } from "../src/games/pride/editor/marks";
import {
  cleared,
  drawGrid,
  painted,
  planOf,
  readGrid,
  resized,
  withChargeSpaceOn,
} from "../src/games/rivendell/editor/valley";

const MAP = ["#   a   b   c", " 1  Z_  r | R", " 2  .   T   ._", " 3  .   .   W"].join("\n");

test("a map and a ring are drawn as they were read", () => {
  expect(drawGrid(readGrid(MAP))).toBe(MAP);
  expect(planOf(readGrid(MAP), {}).walls.join(" ")).toBe("a1,a2 b1,c1 c2,c3");
  expect(drawRing(readRing("die: 4\n\nS C\nR .\nR C\n. A"))).toBe("die: 4\n\nS C\nR .\nR C\n. A");
});

test("a zone always has one charge space", () => {
  const spaceAfter = (grid: ReturnType<typeof readGrid>) => planOf(grid, {}).zones.red?.space;
  expect(spaceAfter(painted(readGrid(MAP), ["c1", "a2"], "r"))).toBe("c1");
  expect(spaceAfter(painted(readGrid(MAP), ["c1"], "T"))).toBe("b1");
  expect(spaceAfter(withChargeSpaceOn(readGrid(MAP), "b1"))).toBe("b1");
  expect(spaceAfter(withChargeSpaceOn(readGrid(MAP), "a3"))).toBe("c1");
  expect(spaceAfter(resized(readGrid(MAP), 2, 3))).toBe("b1");
});

test("resizing keeps the corners, and no wall on the rim", () => {
  expect(resizedRing(readRing("S C R . R C . A"), 12).marks.join("")).toBe("SC.R..RC...A");
  expect(planOf(resized(readGrid(MAP), 2, 2), {}).walls).toEqual([["a1", "a2"]]);
});

test("a cleared obstacle leaves the floor of its own room", () => {
  const usual = readGrid([" 1  Z | R   r   r | .", " 2  Z | r   X   r | T"].join("\n"));
  const wooded = painted(usual, ["a1", "c1", "d1"], "T");
  const all = ["a1", "b1", "c1", "d1", "c2", "e2"];
  const marks = (grid: typeof usual) => grid.map((row) => row.map(({ mark }) => mark).join(""));
  expect(marks(cleared(wooded, all, usual))).toEqual(["ZRrr.", "Zrrr."]);
  expect(marks(cleared(painted(usual, ["b1"], "T"), ["b1"], usual))).toEqual(marks(usual));
  expect(marks(cleared(wooded, all, []))).toEqual(["ZRrr.", "Zrrr."]);
});
