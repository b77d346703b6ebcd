import { useMemo } from "preact/hooks";
import type { Consequence, Layout, Option, Piece, View } from "../../generated/rivendell";
import { Grounds } from "./Grounds";
import { Portrait } from "./Portrait";
import { CELL, centreOf, pick, useOffered, usePicked } from "./types";

export const MARGIN = 42;

export const GAIT_SHAPES: Record<Option["gait"], string> = {
  step: "M0-26a26 26 0 1 0 0 52 26 26 0 0 0 0-52z",
  pursuit: "M-28-28h56v56h-56z",
  flight: "M0-34 34 26h-68z",
  dash: "M0-38 11-13l27 3-20 19 6 27L0 22l-24 14 6-27-20-19 27-3z",
};

/** The most telling first. */
const FLAGS: Consequence["kind"][] = ["charge", "blunder", "delivery", "capture", "card", "release"];

export function rangeOf({ kind }: Piece, { options }: Layout): [number, string] | undefined {
  if (kind === "agent") return [options.pursuit_range, "can pursue a 'Sue who is in a zone within"];
  if (kind === "lo") return [options.flight_range, "can flee a 'Sue within"];
  return kind === "canon" ? undefined : [options.fangirl_range, "can dash when a free LO is within"];
}

/** Pieces that share a cell shrink to sit side by side. */
function spotOf(id: string, view: View): { x: number; y: number; size: number } | undefined {
  const cell = view.pieces[id]?.cell;
  if (!cell) return undefined;
  const sharing = Object.keys(view.pieces).filter((other) => view.pieces[other]?.cell === cell);
  const [x, y] = centreOf(cell);
  if (sharing.length === 1) return { x, y, size: 1 };
  const angle = (2 * Math.PI * sharing.indexOf(id)) / sharing.length + (5 * Math.PI) / 4;
  const spread = 24 + sharing.length * 3;
  return {
    x: x + spread * Math.cos(angle),
    y: y + spread * Math.sin(angle),
    size: Math.max(0.42, 0.84 - sharing.length * 0.07),
  };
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
  crowded: boolean;
  onTap: () => void;
}

function Target({ option, finish, crowded, onTap }: TargetProps) {
  const { gait, action, consequences } = option;
  const flag = finish ?? FLAGS.find((kind) => consequences.some((each) => each.kind === kind));
  const [x, y] = centreOf(action.to);
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the hand lists the same moves as buttons
    <g
      class={`target ${gait}`}
      data-to={action.to}
      transform={crowded ? `translate(${x + 30} ${y - 30}) scale(.5)` : `translate(${x} ${y})`}
      onClick={onTap}
    >
      <rect x="-50" y="-50" width="100" height="100" fill="transparent" />
      <path d={GAIT_SHAPES[gait]} />
      {flag && !crowded && (
        <text class={flag} y="44">
          {flag}
        </text>
      )}
    </g>
  );
}

export function ValleyMap({ view, layout }: { view: View; layout: Layout }) {
  const [picked, offered] = [usePicked(), useOffered()];
  const grounds = useMemo(() => <Grounds layout={layout} />, [layout.width, layout.height]);
  const options = offered?.options.filter((option) => option.action.piece === picked) ?? [];
  const pickedPiece = picked ? view.pieces[picked] : undefined;
  const [width, height] = [layout.width * CELL, layout.height * CELL];
  const whereabouts = Object.entries(view.pieces).flatMap(([id, { cell }]) =>
    cell ? `${layout.names[id]} on ${cell}` : [],
  );
  return (
    <svg
      class="valley"
      viewBox={`${-MARGIN} ${-MARGIN} ${width + MARGIN} ${height + MARGIN}`}
      role="img"
      aria-label={`Rivendell. ${whereabouts.join(", ")}.`}
    >
      {grounds}
      {pickedPiece && <Range piece={pickedPiece} layout={layout} />}
      {Object.entries(view.pieces).map(([id, { captor }]) => {
        const [from, to] = [captor ? spotOf(captor, view) : undefined, spotOf(id, view)];
        return from && to && <path key={id} class="ribbon" d={`M${from.x} ${from.y}L${to.x} ${to.y}`} />;
      })}
      {Object.entries(view.pieces).map(([id, { kind, captor }]) => {
        const spot = spotOf(id, view);
        return (
          spot && (
            // biome-ignore lint/a11y/noStaticElementInteractions: the hand lists the same pieces as buttons
            <g
              key={id}
              class="piece"
              data-piece={id}
              style={{ transform: `translate(${spot.x}px, ${spot.y}px) scale(${spot.size})` }}
              onClick={() => pick(id === picked ? null : id)}
            >
              {id === picked && <circle class="halo" r="58" />}
              {view.fangirls.includes(id) && (
                <path class="sparkle" d={GAIT_SHAPES.dash} transform="scale(1.7)" />
              )}
              {captor && <circle class="ribbon" r="47" />}
              <Portrait id={id} kind={kind} name={layout.names[id]} />
            </g>
          )
        );
      })}
      {options.map((option) => (
        <Target
          key={`${option.gait} ${option.action.to}`}
          option={option}
          finish={offered?.flagOf(option.action)}
          crowded={
            option.gait === "dash" &&
            options.some((other) => other.gait === "step" && other.action.to === option.action.to)
          }
          onTap={() => offered?.tap(option)}
        />
      ))}
    </svg>
  );
}
