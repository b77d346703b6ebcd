/** Where each space of a board lies. The unit is the width of one space. */
import type { Grid, HexGrid, Space, Track } from "../../generated/scene";

export type Board = Grid | HexGrid | Track;

export const isBoard = (part: object): part is Board => "rows" in part || "spaces" in part;

export interface Placed {
  space: Space;
  /** Of its centre. */
  x: number;
  y: number;
}

export interface Plan {
  width: number;
  height: number;
  margin: number;
  places: Placed[];
  headings: { text: string; x: number; y: number }[];
}

const HEX_HEIGHT = 2 / Math.sqrt(3);
const HEX_ROW = 0.75 * HEX_HEIGHT;
/** From one space of a track to the next. The road shows in the gap. */
const TRACK_STEP = 1.16;

function ring(count: number, wanted: number | null | undefined): (place: number) => [number, number] {
  const half = Math.max(2, Math.ceil(count / 2));
  const across = Math.min(half - 1, wanted ? wanted - 1 : Math.ceil(half / 2));
  const down = half - across;
  return (place) => {
    const along = place % half;
    const [x, y] = [Math.min(along, across), Math.max(0, along - across)];
    return place < half ? [x, y] : [across - x, down - y];
  };
}

function winding(count: number, wanted: number | null | undefined): (place: number) => [number, number] {
  const columns = wanted ?? (count <= 7 ? count : Math.ceil(Math.sqrt(count * 1.15)));
  return (place) => {
    const [row, along] = [Math.floor(place / columns), place % columns];
    return [row % 2 ? columns - 1 - along : along, row];
  };
}

function centres(board: Board): Placed[] {
  if (board.type === "track") {
    const at = (board.loop ? ring : winding)(board.spaces.length, board.columns);
    return board.spaces.map((space, place) => {
      const [x, y] = at(place);
      return { space, x: x * TRACK_STEP, y: y * TRACK_STEP };
    });
  }
  const isHex = board.type === "hex_grid";
  return board.rows.flatMap((row, y) =>
    row.flatMap((space, x) =>
      space ? [{ space, x: isHex ? x + (y % 2) / 2 : x, y: isHex ? y * HEX_ROW : y }] : [],
    ),
  );
}

/** If ids such as c4 name the columns and the rows throughout, returns what to write beside each. */
function sharedNames(found: Placed[]): { x: Map<number, string>; y: Map<number, string> } | undefined {
  // A column of hexagons zigzags by half a space.
  const places = found.map((place) => ({ ...place, x: Math.floor(place.x) }));
  const halves = places.map(({ space }) => space.id.match(/^([a-z])(\d\d?)$/i));
  for (const [ofColumn, ofRow] of [
    [1, 2],
    [2, 1],
  ] as const) {
    const x = new Map(places.map((place, index) => [place.x, halves[index]?.[ofColumn] ?? ""]));
    const y = new Map(places.map((place, index) => [place.y, halves[index]?.[ofRow] ?? ""]));
    const fits = (place: Placed, index: number) =>
      x.get(place.x) === halves[index]?.[ofColumn] && y.get(place.y) === halves[index]?.[ofRow];
    if (places.every(fits)) return { x, y };
  }
  return undefined;
}

export function planOf(board: Board): Plan {
  const found = centres(board);
  const isLettered = board.type !== "track" && sharedNames(found);
  const margin = isLettered ? 0.3 : 0.18;
  const tall = board.type === "hex_grid" ? HEX_HEIGHT : 1;
  const [xs, ys] = [found.map(({ x }) => x), found.map(({ y }) => y)];
  const [left, top] = [Math.min(...xs) - 0.5 - margin, Math.min(...ys) - tall / 2 - margin];
  const width = Math.max(...xs) + 0.5 + margin - left;
  const height = Math.max(...ys) + tall / 2 + margin - top;
  const shiftAt = (y: number) => (found.find((place) => place.y === y)?.x ?? 0) % 1;
  const lettersAt = (row: number, y: number) =>
    [...(isLettered ? isLettered.x : [])].map(([x, text]) => ({ text, x: x + shiftAt(row) - left, y }));
  const headings = isLettered
    ? [
        ...(board.type === "hex_grid" ? lettersAt(Math.min(...ys), margin / 2) : []),
        ...lettersAt(Math.max(...ys), height - margin / 2),
        ...[...isLettered.y].map(([y, text]) => ({ text, x: margin / 2 + shiftAt(y), y: y - top })),
      ]
    : [];
  return {
    width,
    height,
    margin,
    headings,
    places: found.map((each) => ({ ...each, x: each.x - left, y: each.y - top })),
  };
}

/** How much of a token shows beside the next one, in a crowded space. */
const SHOWING = 0.76;

/** Lays that many tokens in a space, overlapping and clear of any label. */
export function crowdOf(count: number, board: Board["type"], isLabelled: boolean) {
  const [largest, width, full] =
    board === "grid" ? [0.82, 0.92, 0.92] : [0.74, board === "track" && count > 4 ? 1.12 : 0.96, 0.96];
  const height = isLabelled && count > 1 ? 0.7 : full;
  const sizeAt = (across: number) => {
    const span = (tokens: number) => 1 + (tokens - 1) * SHOWING;
    return Math.min(largest, width / span(across), height / span(Math.ceil(count / across)));
  };
  const square = Math.ceil(Math.sqrt(count));
  const across = sizeAt(square + 1) > sizeAt(square) ? square + 1 : square;
  return { across, size: sizeAt(across), showing: SHOWING };
}
