import { useMemo } from "preact/hooks";
import type { Consequence, Layout, Option, Piece, View } from "../../generated/rivendell";
import { useNamedCells } from "../../sdk";
import { Grounds, MARGIN, RIM } from "./art/Grounds";
import { RoomNames } from "./art/RoomNames";
import { GAIT_SHAPES, Pieces } from "./Pieces";
import { CELL, centreOf, useOffered, usePicked } from "./types";

/** The map's width and height with the woods round it. */
export const extentOf = ({ width, height }: Layout) =>
  [width * CELL + MARGIN + RIM, height * CELL + MARGIN + RIM] as const;

/** The most telling first. */
const FLAGS: Consequence["kind"][] = ["charge", "blunder", "delivery", "capture", "card", "release"];

export function rangeOf({ kind }: Piece, { options }: Layout): [number, string] | undefined {
  if (kind === "agent") return [options.pursuit_range, "can pursue a 'Sue who is in a zone within"];
  if (kind === "lo") return [options.flight_range, "can flee a 'Sue within"];
  return kind === "canon" ? undefined : [options.fangirl_range, "can dash when a free LO is within"];
}

function Range({ piece, layout }: { piece: Piece; layout: Layout }) {
  const [reach] = rangeOf(piece, layout) ?? [];
  if (!piece.cell || reach === undefined) return null;
  const [x, y] = centreOf(piece.cell);
  const rows = Array.from({ length: 2 * reach + 1 }, (_, row) => {
    const across = (2 * (reach - Math.abs(row - reach)) + 1) * CELL;
    return `M${x - across / 2} ${y + (row - reach - 0.5) * CELL}h${across}v${CELL}h${-across}z`;
  });
  // Everything out of range is dimmed.
  return <path class="range" fill-rule="evenodd" d={`M-9999-9999h19998v19998h-19998z${rows.join("")}`} />;
}

interface TargetProps {
  option: Option;
  /** How the move ends the game, if it does. */
  finish?: string;
  /** Whether a step leads to the same cell. */
  crowded: boolean;
  occupied: boolean;
  onTap: () => void;
}

function Target({ option, finish, crowded, occupied, onTap }: TargetProps) {
  const { gait, action, consequences } = option;
  const flag = finish ?? FLAGS.find((kind) => consequences.some((each) => each.kind === kind));
  const [x, y] = centreOf(action.to);
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the hand lists the same moves as buttons
    <g
      class={`target ${gait}`}
      data-to={action.to}
      transform={crowded ? `translate(${x + 30} ${y}) scale(.45)` : `translate(${x} ${y})`}
      onClick={onTap}
    >
      <rect class="reach" x="-46" y="-46" width="92" height="92" rx="14" />
      <path
        d={GAIT_SHAPES[gait]}
        transform={occupied && !crowded ? "translate(-32 0) scale(.5)" : "scale(.8)"}
      />
      {flag && !crowded && (
        <g class={`flag ${flag}`}>
          <rect x="-48" y="-50" width="96" height="26" rx="9" />
          <text y="-30">{flag}</text>
        </g>
      )}
    </g>
  );
}

export function ValleyMap({ view, layout }: { view: View; layout: Layout }) {
  const [picked, offered, named] = [usePicked(), useOffered(), useNamedCells()];
  const grounds = useMemo(() => <Grounds layout={layout} />, [layout.width, layout.height]);
  const options = offered?.options.filter((option) => option.action.piece === picked) ?? [];
  const pickedPiece = picked ? view.pieces[picked] : undefined;
  const [width, height] = extentOf(layout);
  const box = `${-MARGIN} ${-MARGIN} ${width} ${height}`;
  const occupied = Object.values(view.pieces).flatMap(({ cell }) => cell ?? []);
  const whereabouts = Object.entries(view.pieces).flatMap(([id, { cell }]) =>
    cell ? `${layout.names[id]} on ${cell}` : [],
  );
  return (
    <svg class="valley" viewBox={box} role="img" aria-label={`Rivendell. ${whereabouts.join(", ")}.`}>
      <svg x={-MARGIN} y={-MARGIN} width={width} height={height} viewBox={box} aria-hidden="true">
        {grounds}
        {options.length === 0 && <RoomNames plan={layout} taken={occupied} />}
      </svg>
      <svg width={layout.width * CELL} height={layout.height * CELL} aria-hidden="true">
        {pickedPiece && <Range piece={pickedPiece} layout={layout} />}
      </svg>
      {named.map(centreOf).map(([x, y]) => (
        <rect key={`${x} ${y}`} class="named" x={x - 50} y={y - 50} width={CELL} height={CELL} rx="14" />
      ))}
      <Pieces view={view} layout={layout} />
      {options.map((option) => (
        <Target
          key={`${option.gait} ${option.action.to}`}
          option={option}
          finish={offered?.flagOf(option.action)}
          crowded={
            option.gait === "dash" &&
            options.some((other) => other.gait === "step" && other.action.to === option.action.to)
          }
          occupied={occupied.includes(option.action.to)}
          onTap={() => offered?.tap(option)}
        />
      ))}
    </svg>
  );
}
