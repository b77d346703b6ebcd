/** The square ring of spaces, and the gems on it. */
import type { Board } from "../../generated/pride";
import { seatClass, seatShape } from "../../sdk";
import { Chapel, House, Letter, Rancher } from "./art";
import type { Scene } from "./playback";

export const CELL = 100;
const HUDDLE = [
  [-21, -21],
  [21, -21],
  [-21, 21],
  [21, 21],
];

/** Clockwise from the bottom left. */
export function corner(space: number, spaces: number): [number, number] {
  const side = spaces / 4;
  const along = space % side;
  const [column = 0, row = 0] =
    [
      [0, side - along],
      [along, 0],
      [side, along],
      [side - along, side],
    ][Math.floor(space / side)] ?? [];
  return [column * CELL, row * CELL];
}

function Space({ space, board }: { space: number; board: Board }) {
  let [kind, Picture]: [string, typeof House | null] = ["plain", null];
  if (board.card_spaces.includes(space)) [kind, Picture] = ["letter", Letter];
  if (board.ranchers.includes(space)) [kind, Picture] = ["rancher", Rancher];
  if (space === 0) [kind, Picture] = ["home", House];
  if (space === board.spaces - 1) [kind, Picture] = ["altar", Chapel];
  return (
    <g transform={`translate(${corner(space, board.spaces).join(" ")})`}>
      <rect class={`space ${kind}`} width={CELL} height={CELL} />
      {Picture ? (
        <Picture />
      ) : (
        <text x="50" y="64">
          {space}
        </text>
      )}
    </g>
  );
}

export function Ring({ board, scene }: { board: Board; scene: Scene }) {
  const size = (board.spaces / 4 + 1) * CELL;
  return (
    <svg class="ring" viewBox={`-8 -8 ${size + 16} ${size + 16}`} aria-hidden="true">
      <rect class="frame" x="-4" y="-4" width={size + 8} height={size + 8} rx="8" />
      {Array.from({ length: board.spaces }, (_, space) => (
        <Space key={space} space={space} board={board} />
      ))}
      {scene.positions.map((space, seat) => {
        const alone = scene.positions.filter((other) => other === space).length === 1;
        const [x, y] = corner(space, board.spaces);
        const [dx = 0, dy = 0] = alone ? [] : (HUDDLE[seat] ?? []);
        return (
          <g
            key={seat}
            class={`gem ${seatClass(seat)}`}
            data-space={space}
            style={{ transform: `translate(${x + 50 + dx}px, ${y + 50 + dy}px)` }}
          >
            <g transform={`scale(${alone ? 3.3 : 2.2}) translate(-12 -12)`}>
              <path class="stone" d={seatShape(seat)} />
              <path class="facet" d={seatShape(seat)} transform="translate(6 6.6) scale(.5)" />
            </g>
            {scene.dragged === seat && (
              <g class="captor" transform="translate(-70 -95) scale(1.4)">
                <Rancher />
              </g>
            )}
          </g>
        );
      })}
    </svg>
  );
}
