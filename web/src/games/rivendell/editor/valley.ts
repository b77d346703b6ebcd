/** The map as the text of `map.txt`, which is how a draft holds it. */
import type { Plan } from "../art/survey";

export const COLOURS = ["red", "orange", "yellow", "green", "blue", "purple"];
export const [GROUND, BEDROOM, WALL_BELOW, WALL_BESIDE] = [".", "Z", "_", "|"];
export const OBSTACLES = { tree: "T", water: "W", item: "X" };

export interface Square {
  mark: string;
  /** Holds the marks of the walls below it and to its right. */
  walls: string;
}

export type Grid = Square[][];

export const cellAt = (x: number, y: number) => `${String.fromCharCode(97 + x)}${y + 1}`;

export function readGrid(text: string): Grid {
  const lines = text.split("\n").filter((line) => /^[^#]*\S/.test(line) && !line.startsWith("#"));
  return lines.map((line) =>
    [...line.replace(/^\s*\d+/, "").matchAll(/([^ _|])([ _|]*)/g)].map(([, mark = GROUND, after = ""]) => ({
      mark,
      walls: after.replaceAll(" ", ""),
    })),
  );
}

export function drawGrid(grid: Grid): string {
  const drawn = ({ mark, walls }: Square) =>
    [mark, ...[WALL_BELOW, WALL_BESIDE].map((wall) => (walls.includes(wall) ? wall : " ")), " "].join("");
  const letters = (grid[0] ?? []).map((_, x) => cellAt(x, 0).charAt(0));
  const rows = grid.map((row, y) => `${`${y + 1}`.padStart(2)}  ${row.map(drawn).join("")}`.trimEnd());
  return [`#   ${letters.join("   ")}`, ...rows].join("\n");
}

export const mapped = (grid: Grid, change: (square: Square, cell: string) => Square): Grid =>
  grid.map((row, y) => row.map((square, x) => change(square, cellAt(x, y))));

export const cellsMarked = (grid: Grid, ...marks: string[]) =>
  grid.flatMap((row, y) => row.flatMap(({ mark }, x) => (marks.includes(mark) ? [cellAt(x, y)] : [])));

/** A zone that has lost its charge space gets another, so that no stroke leaves it without one. */
function withChargeSpaces(grid: Grid): Grid {
  const firsts = COLOURS.map((colour) => colour.charAt(0))
    .filter((letter) => !cellsMarked(grid, letter.toUpperCase()).length)
    .map((letter) => cellsMarked(grid, letter)[0]);
  return mapped(grid, (square, cell) =>
    firsts.includes(cell) ? { ...square, mark: square.mark.toUpperCase() } : square,
  );
}

const isZone = (mark: string) => COLOURS.some((colour) => colour.startsWith(mark.toLowerCase()));

/** Painting a zone's own colour over its charge space leaves that where it is. */
export const painted = (grid: Grid, cells: string[], mark: string): Grid =>
  withChargeSpaces(
    mapped(grid, (square, cell) =>
      cells.includes(cell) && square.mark !== mark.toUpperCase() ? { ...square, mark } : square,
    ),
  );

const isObstacle = (mark: string) => Object.values(OBSTACLES).includes(mark);
const floorOf = (mark: string) => (isZone(mark) ? mark.toLowerCase() : mark);

/** The floors that can be reached from a cell over obstacles alone, and through no wall. The nearest is first. */
function floorsAround(grid: Grid, fromX: number, fromY: number): string[] {
  const [floors, queue] = [[] as string[], new Map([[cellAt(fromX, fromY), [fromX, fromY] as const]])];
  const isOpen = (x: number, y: number, wall: string) => grid[y]?.[x]?.walls.includes(wall) === false;
  for (const [x, y] of queue.values()) {
    const mark = grid[y]?.[x]?.mark;
    if (!mark) continue;
    if (!isObstacle(mark)) {
      floors.push(floorOf(mark));
      continue;
    }
    if (isOpen(x - 1, y, WALL_BESIDE)) queue.set(cellAt(x - 1, y), [x - 1, y]);
    if (isOpen(x, y, WALL_BESIDE)) queue.set(cellAt(x + 1, y), [x + 1, y]);
    if (isOpen(x, y - 1, WALL_BELOW)) queue.set(cellAt(x, y - 1), [x, y - 1]);
    if (isOpen(x, y, WALL_BELOW)) queue.set(cellAt(x, y + 1), [x, y + 1]);
  }
  return floors;
}

/** Takes obstacles away. A map does not say what is beneath one, so it gets the floor of the room around it. */
export function cleared(grid: Grid, cells: string[], usual: Grid): Grid {
  const floored = grid.map((row, y) =>
    row.map((square, x) => {
      if (!cells.includes(cellAt(x, y)) || !isObstacle(square.mark)) return square;
      const [floors, was] = [floorsAround(grid, x, y), floorOf(usual[y]?.[x]?.mark ?? "")];
      return { ...square, mark: floors.includes(was) ? was : (floors[0] ?? GROUND) };
    }),
  );
  // A charge space that an obstacle pushed to its zone's first cell goes back.
  const displaced = COLOURS.flatMap((colour) => {
    const [letter, capital] = [colour.charAt(0), colour.charAt(0).toUpperCase()];
    const isPushed = cellsMarked(grid, letter, capital)[0] === cellsMarked(grid, capital)[0];
    const uncovered = cellsMarked(floored, letter).filter(
      (cell) => !cellsMarked(grid, letter).includes(cell),
    );
    return isPushed ? cellsMarked(usual, capital).filter((cell) => uncovered.includes(cell)) : [];
  });
  return displaced.reduce(withChargeSpaceOn, floored);
}

/** Moves the charge space of whichever zone that cell is in. */
export function withChargeSpaceOn(grid: Grid, wanted: string): Grid {
  const [x, y] = [wanted.charCodeAt(0) - 97, Number(wanted.slice(1)) - 1];
  const letter = grid[y]?.[x]?.mark.toLowerCase() ?? GROUND;
  if (!isZone(letter)) return grid;
  return mapped(grid, (square, cell) =>
    square.mark.toLowerCase() === letter
      ? { ...square, mark: cell === wanted ? letter.toUpperCase() : letter }
      : square,
  );
}

/** Each edge is a cell's name followed by a wall's mark. */
export const walled = (grid: Grid, edges: string[], stand: boolean): Grid =>
  mapped(grid, ({ mark, walls }, cell) => ({
    mark,
    walls: [WALL_BELOW, WALL_BESIDE]
      .filter((wall) => (edges.includes(cell + wall) ? stand : walls.includes(wall)))
      .join(""),
  }));

export function resized(grid: Grid, width: number, height: number): Grid {
  const squareAt = (x: number, y: number): Square => {
    const { mark = GROUND, walls = "" } = grid[y]?.[x] ?? {};
    const isInside = (wall: string) => (wall === WALL_BELOW ? y + 1 < height : x + 1 < width);
    return { mark, walls: [...walls].filter(isInside).join("") };
  };
  return withChargeSpaces(
    Array.from({ length: height }, (_, y) => Array.from({ length: width }, (_, x) => squareAt(x, y))),
  );
}

export function planOf(grid: Grid, zoneNames: Record<string, string>): Plan {
  const zones = COLOURS.flatMap((colour) => {
    const letter = colour.charAt(0);
    const [space] = cellsMarked(grid, letter.toUpperCase());
    const cells = cellsMarked(grid, letter, letter.toUpperCase());
    return space ? [[colour, { name: zoneNames[colour] ?? "", accusation: "", space, cells }] as const] : [];
  });
  const walls = grid.flatMap((row, y) =>
    row.flatMap((square, x) =>
      [...square.walls].map((wall): [string, string] => [
        cellAt(x, y),
        wall === WALL_BELOW ? cellAt(x, y + 1) : cellAt(x + 1, y),
      ]),
    ),
  );
  const { tree, water, item } = OBSTACLES;
  return {
    width: grid[0]?.length ?? 0,
    height: grid.length,
    walls,
    bedroom: cellsMarked(grid, BEDROOM),
    terrain: {
      tree: cellsMarked(grid, tree),
      water: cellsMarked(grid, water),
      item: cellsMarked(grid, item),
    },
    zones: Object.fromEntries(zones),
    blocked: cellsMarked(grid, tree, water, item),
  };
}
