import { expect, test } from "vitest";
import { outline, type Place } from "../src/games/rivendell/art/shapes";
import { furnitureOf, namePlaces, type Plan, riverOf, wallsOf } from "../src/games/rivendell/art/survey";
import { aimOf, chargesOf, type Scene, teamOf, whyItEnded } from "../src/games/rivendell/standing";
import type { View } from "../src/generated/rivendell";

function scene(changes: Partial<View>): Scene {
  const owners = { "sue-1": 0, "agent-1": 1, "sue-2": 2, "agent-2": 3 };
  const pieces = Object.entries(owners).map(([id, owner]) => [id, { kind: id.split("-")[0], owner }]);
  const none = [[], [], [], []];
  const view = { pieces: Object.fromEntries(pieces), cards: none, earned: none, delivered: none };
  return {
    view: { ...view, out: [], charges: [], ...changes },
    layout: {
      names: { "sue-1": "Starlyte", "sue-2": "Ravynne" },
      options: { pool_deliveries: true, deliveries_needed: 4, cards_needed: 4 },
    },
    players: ["Ann", "Bo", "Cleo", "Dev"].map((name) => ({ name })),
  } as unknown as Scene;
}

test.each([
  [[0], [3, 1], [], "Ann 3 and Cleo 1. Whoever delivered more wins."],
  [[0, 2], [2, 2], [], "Ann 2 and Cleo 2. Equal numbers share the win."],
  [[2], [3, 1], [0], "Ann 3 and Cleo 1. Ann is out, so Cleo wins."],
])("a pooled win for %j is explained", (winners, counts, out, why) => {
  const delivered = counts.flatMap((count) => [Array(count).fill("sam"), []]);
  expect(whyItEnded(winners, scene({ delivered, out }))).toBe(`The 'Sues pooled 4 deliveries: ${why}`);
});

test("both teams say who charged whom, and the loser that it is out", () => {
  const charged = scene({ charges: [{ sue: "sue-2", seat: 3, cards: [] }], out: [2] });
  expect([0, 1, 2, 3].map((seat) => chargesOf(seat, charged))).toEqual([
    "",
    "",
    "Ravynne was charged by Dev.",
    "Charged Ravynne.",
  ]);
  expect(aimOf(2, charged)).toBe("Your team is out of the game.");
});

test("a card that was earned and is not held is lost", () => {
  const blundered = scene({ earned: [[], ["red", "blue"]], cards: [[], ["blue"]] });
  expect(teamOf(1, blundered).lost).toEqual(["red"]);
});

test("an outline goes round a hole, and keeps apart cells that touch at a corner", () => {
  const ring = [0, 1, 2].flatMap((x) => [0, 1, 2].map((y): Place => [x, y])).filter(([x, y]) => x * y !== 1);
  expect(outline(ring, 10)).toBe("M10 10L290 10L290 290L10 290zM90 90L90 210L210 210L210 90z");
  const diagonal = [0, 1].map((along): Place => [along, along]);
  expect(outline(diagonal)).toBe("M0 0L100 0L100 100L0 100zM100 100L200 100L200 200L100 200z");
});

test("bridges, furniture, pillars and a place for each name are found in any map", () => {
  const plan: Plan = {
    width: 5,
    height: 5,
    terrain: { water: ["a2", "c2", "e2"], tree: ["d2"], item: ["a5", "c5"] },
    blocked: ["a2", "c2", "e2", "d2", "a5", "c5"],
    zones: { red: { name: "Kitchen", accusation: "", space: "b4", cells: ["b4", "b5"] } },
    walls: [
      ["b5", "c5"],
      ["b4", "c4"],
    ],
    bedroom: ["d4", "e4", "d5", "e5"],
  };
  expect(riverOf(plan).bridges).toEqual([{ place: [1, 1], runsNorth: true }]);
  expect(furnitureOf(plan).map(({ colour }) => colour)).toEqual(["red", undefined]);
  expect(wallsOf(plan).pillars.map(String).sort()).toEqual(["2,3", "2,5"]);
  const bedroomName = (...taken: string[]) => namePlaces(plan, taken).at(-1);
  expect(bedroomName("a1")).toMatchObject({ x: 3, y: 4, length: 2 });
  expect(bedroomName("e5")).toMatchObject({ x: 3, y: 3, length: 2 });
  expect(namePlaces({ ...plan, walls: [["d5", "e5"]] }, []).at(-1)).toMatchObject({ y: 3, length: 2 });
});
