import { useMemo, useState } from "preact/hooks";
import type { Piece } from "../../../generated/rivendell";
import { capitalised } from "../../../sdk";
import {
  type Brush,
  Brushes,
  Canvas,
  type Edits,
  Faults,
  NO_BRUSH,
  rowsOf,
  Segments,
  type Spot,
  Stepper,
  useEditing,
  useResizing,
} from "../../../sdk/workshop";
import { Grounds, MARGIN, RIM } from "../art/Grounds";
import { Portrait } from "../art/Portrait";
import { RoomNames } from "../art/RoomNames";
import { CELL, centreOf } from "../types";
import { CHARGE_SPACE, CLEAR, LAND, NO_WALL, rooms, swatch, WALL } from "./brushes";
import {
  COLOURS,
  cellAt,
  cleared,
  drawGrid,
  type Grid,
  painted,
  planOf,
  readGrid,
  resized,
  WALL_BELOW,
  WALL_BESIDE,
  walled,
  withChargeSpaceOn,
} from "./valley";

const SIDES: [number, number] = [5, 20];
const CANONS = ["elrond", "gimli", "arwen", "gandalf"];
/** How far a wall's place reaches into the cells on either side of it. */
const REACH = 24;

function kindOf(piece: string): Piece["kind"] {
  return piece.startsWith("sue")
    ? "sue"
    : piece.startsWith("agent")
      ? "agent"
      : CANONS.includes(piece)
        ? "canon"
        : "lo";
}

/** The ends of an edge are left out, so that a stroke along a line does not catch the walls that cross it. */
function edgesOf(grid: Grid): Spot[] {
  const [along, across] = [CELL - 2 * REACH, 2 * REACH];
  return grid.flatMap((row, y) =>
    row.flatMap(({ walls }, x) => {
      const edge = (wall: string, side: string, box: Spot["box"]): Spot => ({
        id: cellAt(x, y) + wall,
        label: `${side} ${cellAt(x, y)}: ${walls.includes(wall) ? "wall" : "open"}`,
        box,
      });
      const [left, top] = [x * CELL + REACH, y * CELL + REACH];
      const below = edge(WALL_BELOW, "Below", [left, top + along, along, across]);
      const beside = edge(WALL_BESIDE, "Right of", [left + along, top, across, along]);
      return [...(y + 1 < grid.length ? [below] : []), ...(x + 1 < row.length ? [beside] : [])];
    }),
  );
}

export function MapPainter() {
  const { draft, usual, faults, edit } = useEditing();
  const [group, setGroup] = useState<"Land" | "Rooms" | "Pieces">("Land");
  const [brush, setBrush] = useState<string>(NO_BRUSH);
  const fit = useResizing("map");
  const zones = rowsOf(draft, "zones");
  const zoneNames = Object.fromEntries(zones.map((row) => [draft[`${row}/colour`], draft[`${row}/name`]]));
  const grid = useMemo(() => readGrid(draft.map ?? ""), [draft.map]);
  const plan = planOf(grid, zoneNames);
  const grounds = useMemo(() => <Grounds layout={plan} />, [grid]);
  const pieces = rowsOf(draft, "pieces").map((row) => {
    const id = draft[`${row}/piece`] ?? "";
    return {
      row,
      id,
      name: draft[`options/names.${id}`] || id,
      cell: draft[`${row}/start`]?.trim().toLowerCase() ?? "",
    };
  });
  const brushes: Record<typeof group, Brush[]> = {
    Land: LAND,
    Rooms: rooms(zoneNames),
    Pieces: pieces.map(({ id, name }) => [
      id,
      name,
      swatch("#16281f", <Portrait id={id} kind={kindOf(id)} />),
    ]),
  };

  const shown = faults.filter(
    ({ key }) => key === "map" || !key || key.startsWith("pieces") || /^zones(\/[^/]*)?$/.test(key),
  );
  const faulty = shown.flatMap(({ text, at: [part, name = "", detail] }) => [
    ...(text.match(/\b[a-t]\d\d?\b/g) ?? []),
    ...(part === "bedroom" ? plan.bedroom : detail === "space" ? [plan.zones[name]?.space] : []),
  ]);
  const cells = grid.flatMap((row, y) =>
    row.map(({ mark }, x): Spot => {
      const id = cellAt(x, y);
      const ground = [...LAND, ...brushes.Rooms].find(
        ([value]) => value === mark || value === mark.toLowerCase(),
      );
      const here = [ground?.[1], ...pieces.filter(({ cell }) => cell === id).map(({ name }) => name)];
      return {
        id,
        label: `${id}: ${here.join(", ")}`,
        box: [x * CELL, y * CELL, CELL, CELL],
        isFaulty: faulty.includes(id),
      };
    }),
  );
  const isWalling = brush === WALL || brush === NO_WALL;

  /** A colour that is new to the map needs a row among the zones. */
  const rowFor = (colour?: string): Edits => {
    if (!colour || colour in zoneNames) return {};
    const row = `zones/${colour}` in draft ? `zones/${colour}-${zones.length}` : `zones/${colour}`;
    const accusation = usual[`zones/${colour}/accusation`] ?? "being perfect";
    return {
      [row]: `${COLOURS.indexOf(colour)}`,
      [`${row}/colour`]: colour,
      [`${row}/name`]: `${capitalised(colour)} zone`,
      [`${row}/accusation`]: accusation,
    };
  };
  const editsFor = (ids: string[]): Edits => {
    const last = ids.at(-1) ?? "";
    if (group === "Pieces") return { [`${pieces.find(({ id }) => id === brush)?.row}/start`]: last };
    if (isWalling) return { map: drawGrid(walled(grid, ids, brush === WALL)) };
    if (brush === CLEAR) return { map: drawGrid(cleared(grid, ids, readGrid(usual.map ?? ""))) };
    if (brush === CHARGE_SPACE) return { map: drawGrid(withChargeSpaceOn(grid, last)) };
    return {
      map: drawGrid(painted(grid, ids, brush)),
      ...rowFor(COLOURS.find((colour) => colour.startsWith(brush))),
    };
  };
  const resize = (width: number, height: number) =>
    fit((whole) => drawGrid(resized(readGrid(whole), width, height)));
  const viewBox = `${-MARGIN} ${-MARGIN} ${plan.width * CELL + MARGIN + RIM} ${plan.height * CELL + MARGIN + RIM}`;
  const placed = pieces.filter(({ cell }) => cells.some(({ id }) => id === cell));
  const advice = isWalling
    ? "Tap the line between two cells, or drag along it."
    : brush === CHARGE_SPACE
      ? "Tap a cell of a zone, to make it the one where an Agent earns that zone's card."
      : {
          Land: "No piece can stand on a tree, water or furniture.",
          Rooms: "A room may have any shape.",
          Pieces: "Pick a piece, then tap the cell where it starts.",
        }[group];
  return (
    <div class="painter">
      <Canvas
        label="The map"
        viewBox={viewBox}
        spots={isWalling ? edgesOf(grid) : cells}
        brush={brush}
        paint={(ids, stroke) => edit(editsFor(ids), stroke)}
      >
        <div class="rivendell">
          <svg class="valley" viewBox={viewBox} aria-hidden="true">
            {grounds}
            <RoomNames plan={plan} taken={placed.map(({ cell }) => cell)} />
            {placed.map(({ id, cell }) => (
              <g
                key={id}
                transform={`translate(${centreOf(cell).join(" ")}) scale(${id === brush ? 1 : 0.72})`}
              >
                <Portrait id={id} kind={kindOf(id)} />
              </g>
            ))}
          </svg>
        </div>
      </Canvas>
      <div class="stack">
        <Segments
          label="Paint"
          value={group}
          options={(["Land", "Rooms", "Pieces"] as const).map((each) => [each, each])}
          onChange={(value) => {
            setGroup(value);
            setBrush(NO_BRUSH);
          }}
        />
        <Brushes label={advice} value={brush} brushes={brushes[group]} onChange={setBrush} />
        <div class="row">
          <Stepper
            label="Columns"
            value={plan.width}
            span={SIDES}
            onChange={(width) => resize(width, plan.height)}
          />
          <Stepper
            label="Rows"
            value={plan.height}
            span={SIDES}
            onChange={(height) => resize(plan.width, height)}
          />
        </div>
        <Faults texts={shown.map(({ text }) => text)} />
      </div>
    </div>
  );
}
