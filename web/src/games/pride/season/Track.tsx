/** The ring of spaces. With no children it is the empty board. */
import type { ComponentChildren } from "preact";
import type { SeasonSpace } from "../../../generated/pride";
import { seatClass, seatShape } from "../../../sdk";
import { PROFILE } from "../art";
import { INK, SpaceArt } from "./art";

const CELL = 100;
const HUDDLE = [
  [-22, -20],
  [22, -20],
  [-22, 22],
  [22, 22],
];

/** In cells. */
export function extent(spaces: number): [columns: number, rows: number] {
  const high = Math.floor(spaces / 5) + 1;
  return [spaces / 2 - high + 1, high + 1];
}

/** Clockwise from the bottom left. */
function corner(distance: number, spaces: number): [number, number] {
  const [columns, rows] = extent(spaces);
  const along = distance % (spaces / 2);
  const [column, row] = along < rows ? [0, rows - 1 - along] : [along - rows + 1, 0];
  const isFarSide = distance % spaces >= spaces / 2;
  return isFarSide ? [(columns - 1 - column) * CELL, (rows - 1 - row) * CELL] : [column * CELL, row * CELL];
}

export function Track({ spaces, children }: { spaces: SeasonSpace[]; children?: ComponentChildren }) {
  const [columns, rows] = extent(spaces.length);
  return (
    <svg class="track" viewBox={`0 0 ${columns * CELL} ${rows * CELL}`} aria-hidden="true">
      {spaces.map((space, number) => (
        <g key={number} transform={`translate(${corner(number, spaces.length).join(" ")})`}>
          <title>{space.name}</title>
          <SpaceArt space={space} />
          {number === 0 && <path d="m34 14 16-20 16 20z" fill="#ffd470" stroke={INK} stroke-width="3" />}
        </g>
      ))}
      {children}
    </svg>
  );
}

/** Rings the spaces that the dice allow. */
export function Destinations({ from, steps, spaces }: { from: number; steps: number[]; spaces: number }) {
  return steps.map((each) => (
    <g key={each} class="destination" transform={`translate(${corner(from + each, spaces).join(" ")})`}>
      <rect x="2" y="2" width="96" height="96" rx="12" />
      <circle cx="78" cy="78" r="21" />
      <text x="78" y="88">
        {each}
      </text>
    </g>
  ));
}

export function Pawns({ distances, spaces }: { distances: number[]; spaces: number }) {
  return distances.map((distance, seat) => {
    const alone = distances.filter((other) => other % spaces === distance % spaces).length === 1;
    const [x, y] = corner(distance, spaces);
    const [dx = 0, dy = 0] = alone ? [] : (HUDDLE[seat] ?? []);
    return (
      <g
        key={seat}
        class={`pawn ${seatClass(seat)}`}
        data-distance={distance}
        style={{ transform: `translate(${x + 50 + dx}px, ${y + 50 + dy}px) scale(${alone ? 1.05 : 0.72})` }}
      >
        <path class="halo" d={seatShape(seat)} transform="scale(4) translate(-12 -12)" />
        <path class="stone" d={seatShape(seat)} transform="scale(4) translate(-12 -12)" />
        <path d={PROFILE} fill={INK} transform="translate(-21 -22) scale(.46)" />
      </g>
    );
  });
}
