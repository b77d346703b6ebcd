/** Finds the bridges, falls, rooms and pillars in any map, which says only what blocks a piece. */
import type { Layout } from "../../../generated/rivendell";
import { among, type Place, placeOf } from "./shapes";

export type Plan = Omit<Layout, "names" | "options" | "council_accusation" | "start">;

const SIDES: Place[] = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];

export function everyPlace({ width, height }: Plan): Place[] {
  return Array.from({ length: width * height }, (_, index) => [index % width, Math.floor(index / width)]);
}

export function riverOf(plan: Plan) {
  const water = (plan.terrain.water ?? []).map(placeOf);
  const [isWater, isBlocked] = [among(water), among(plan.blocked.map(placeOf))];
  const isMarked = among(
    [...plan.bedroom, ...Object.values(plan.zones).map(({ space }) => space)].map(placeOf),
  );
  const bridges = everyPlace(plan).flatMap(([x, y]) => {
    const [across, along] = [isWater(x - 1, y) && isWater(x + 1, y), isWater(x, y - 1) && isWater(x, y + 1)];
    return across === along || isBlocked(x, y) || isMarked(x, y)
      ? []
      : { place: [x, y] as Place, runsNorth: across };
  });
  // Water at the edge runs on out of the picture.
  const beyond = water
    .flatMap(([x, y]) => SIDES.map(([dx, dy]): Place => [x + dx, y + dy]))
    .filter(([x, y]) => x < 0 || y < 0 || x >= plan.width || y >= plan.height);
  const course = [...water, ...beyond, ...bridges.map(({ place }) => place)];
  const flows = among(course);
  const falls = water.filter(([x, y]) => y % 3 === 0 && flows(x, y - 1) && isWater(x, y + 1));
  return { water, course, bridges, falls };
}

/** Each piece of furniture, with the colour of a zone that it stands open to. */
export function furnitureOf({ terrain, zones, walls }: Plan): { place: Place; colour?: string }[] {
  const walled = new Set(walls.flatMap(([one, other]) => [`${one} ${other}`, `${other} ${one}`]));
  return (terrain.item ?? []).map((item) => {
    const [x, y] = placeOf(item);
    const opensTo = (cell: string) => {
      const [otherX, otherY] = placeOf(cell);
      return Math.abs(x - otherX) + Math.abs(y - otherY) === 1 && !walled.has(`${item} ${cell}`);
    };
    return { place: [x, y], colour: Object.keys(zones).find((each) => zones[each]?.cells.some(opensTo)) };
  });
}

/** Walls by the corner that they start from, and a pillar wherever one ends or turns. */
export function wallsOf({ walls }: Plan) {
  const [level, upright]: [Place[], Place[]] = [[], []];
  for (const [one, other] of walls) {
    const [[x, y], [otherX, otherY]] = [placeOf(one), placeOf(other)];
    (x === otherX ? level : upright).push([Math.max(x, otherX), Math.max(y, otherY)]);
  }
  const [isLevel, isUpright] = [among(level), among(upright)];
  const ends = [
    ...level.flatMap(([x, y]) => [x, x + 1].map((end): Place => [end, y])),
    ...upright.flatMap(([x, y]) => [y, y + 1].map((end): Place => [x, end])),
  ].filter(([x, y]) => isLevel(x - 1, y) !== isLevel(x, y) || isUpright(x, y - 1) !== isUpright(x, y));
  return { level, upright, pillars: [...new Map(ends.map((end) => [`${end}`, end])).values()] };
}

/** The longest row of these cells that no wall crosses, and the lowest of equals. */
function longestRow(cells: string[], plan: Plan): { x: number; y: number; length: number } {
  const places = cells.map(placeOf);
  const [has, isWalled] = [among(places), among(wallsOf(plan).upright)];
  let best = { x: 0, y: 0, length: 0 };
  for (const [x, y] of places) {
    let length = 1;
    while (has(x + length, y) && !isWalled(x + length, y)) length += 1;
    if (length > best.length || (length === best.length && y > best.y)) best = { x, y, length };
  }
  return best;
}

/** The row of cells that each room's name lies along. It leaves its usual row only for a piece. */
export function namePlaces(plan: Plan, taken: string[]) {
  const rooms = { ...plan.zones, bedroom: { name: "Bedroom", cells: plan.bedroom, space: "" } };
  return Object.entries(rooms).map(([kind, { name, cells, space }]) => {
    const floor = cells.filter((cell) => cell !== space);
    const usual = longestRow(floor, plan);
    const isCovered = taken
      .map(placeOf)
      .some(([x, y]) => y === usual.y && x >= usual.x && x < usual.x + usual.length);
    const free = floor.filter((cell) => !taken.includes(cell));
    const row = isCovered ? longestRow(free, plan) : usual;
    return { kind, name, ...row };
  });
}
