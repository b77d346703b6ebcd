/** The pieces on the map, and the traces of their last move. */
import { useRef } from "preact/hooks";
import type { Layout, Option, View } from "../../generated/rivendell";
import { classes } from "../../sdk";
import { Portrait } from "./art/Portrait";
import { centreOf, pick, usePicked } from "./types";

export const GAIT_SHAPES: Record<Option["gait"], string> = {
  step: "M0-26a26 26 0 1 0 0 52 26 26 0 0 0 0-52z",
  pursuit: "M-28-28h56v56h-56z",
  flight: "M0-34 34 26h-68z",
  dash: "M0-38 11-13l27 3-20 19 6 27L0 22l-24 14 6-27-20-19 27-3z",
};

interface Spot {
  x: number;
  y: number;
  size: number;
}

const piecesOn = (cell: string, view: View) =>
  Object.keys(view.pieces).filter((id) => view.pieces[id]?.cell === cell);

/** Pieces that share a cell shrink. Two stand above their names, and more stand in a ring. */
function spotOf(id: string, view: View): Spot | undefined {
  const cell = view.pieces[id]?.cell;
  if (!cell) return undefined;
  const sharing = piecesOn(cell, view);
  const [x, y] = centreOf(cell);
  if (sharing.length === 1) return { x, y: y - 5, size: 0.96 };
  if (sharing.length === 2) return { x: x + (sharing[0] === id ? -24 : 24), y: y - 22, size: 0.6 };
  const angle = (2 * Math.PI * sharing.indexOf(id)) / sharing.length - Math.PI / 2;
  const spread = 18 + sharing.length * 3;
  return {
    x: x + spread * Math.cos(angle),
    y: y + spread * Math.sin(angle),
    size: Math.max(0.42, 0.8 - sharing.length * 0.07),
  };
}

const placed = ({ x, y, size }: Spot) => ({ transform: `translate(${x}px, ${y}px) scale(${size})` });

/** A name keeps to the lower half of its own cell, so nothing else is ever written over it. */
function NamePlate({ id, view, layout }: { id: string; view: View; layout: Layout }) {
  const cell = view.pieces[id]?.cell;
  const sharing = cell ? piecesOn(cell, view) : [];
  // A crowd has room for one name, and says how many stand with her.
  const isCrowd = sharing.length > 2;
  if (!cell || (isCrowd && id !== sharing[0])) return null;
  const [x, y] = centreOf(cell);
  const letters = [...(layout.names[id] ?? "").replace(/^Agent /, "")].slice(0, isCrowd ? 7 : 9);
  if (isCrowd) letters.push(...`+${sharing.length - 1}`);
  const width = Math.min(90, letters.length * 12.5);
  return (
    <g class="name-plate" style={placed({ x, y: y + (isCrowd || sharing.at(-1) === id ? 37 : 12), size: 1 })}>
      <rect x={-width / 2 - 5} y="-12" width={width + 10} height="24" rx="8" />
      <text y="7" textLength={width} lengthAdjust="spacingAndGlyphs">
        {letters.join("")}
      </text>
    </g>
  );
}

/** The position before the pieces last moved. */
function useEarlier(view: View): View {
  const seen = useRef({ now: view, earlier: view });
  const { now } = seen.current;
  const hasChanged = Object.entries(view.pieces).some(([id, { cell }]) => now.pieces[id]?.cell !== cell);
  if (hasChanged) seen.current = { now: view, earlier: now };
  return seen.current.earlier;
}

function Line({ kind, from, to }: { kind: string; from?: Spot; to?: Spot }) {
  const path = from && to && `M${from.x} ${from.y}L${to.x} ${to.y}`;
  // A new key starts its fade again, so that it does not arrive before the piece.
  return path ? <path key={path} class={kind} d={path} /> : null;
}

export function Pieces({ view, layout }: { view: View; layout: Layout }) {
  const [picked, earlier] = [usePicked(), useEarlier(view)];
  const pieces = Object.entries(view.pieces);
  const moved = pieces.filter(([id, { cell, captor }]) => !captor && earlier.pieces[id]?.cell !== cell);
  return (
    <>
      {moved.length <= 2 &&
        moved.map(([id]) => <Line key={id} kind="trail" from={spotOf(id, earlier)} to={spotOf(id, view)} />)}
      {pieces.map(
        ([id, { captor }]) =>
          captor && <Line key={id} kind="ribbon" from={spotOf(captor, view)} to={spotOf(id, view)} />,
      )}
      {pieces.map(([id, { kind, cell, captor, owner }]) => {
        // A captive is delivered on the cell that his captor has just left.
        const spot = spotOf(id, view) ?? spotOf(earlier.pieces[id]?.captor ?? id, earlier);
        return (
          spot && (
            // biome-ignore lint/a11y/noStaticElementInteractions: the hand lists the same pieces as buttons
            <g
              key={id}
              class={classes("piece", !cell && "leaving")}
              data-piece={id}
              style={placed(cell ? spot : { ...spot, y: spot.y - 50, size: 1.7 })}
              onClick={() => pick(id === picked ? null : id)}
            >
              <ellipse class="shade" cx="4" cy="14" rx="47" ry="40" />
              {id === picked && <circle class="halo" r="58" />}
              {view.fangirls.includes(id) && (
                <path class="sparkle" d={GAIT_SHAPES.dash} transform="scale(1.7)" />
              )}
              {captor && <circle class="ribbon" r="48" />}
              <Portrait id={id} kind={kind} owner={owner} />
            </g>
          )
        );
      })}
      {pieces.map(([id]) => (
        <NamePlate key={id} id={id} view={view} layout={layout} />
      ))}
    </>
  );
}
