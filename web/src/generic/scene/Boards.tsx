/** Grids and tracks. A board's font size is the width of one space. */
import "./styles/boards.css";
import { classes, useNamedCells } from "../../sdk";
import { tapState } from "./choosing";
import { type Board, crowdOf, type Placed, type Plan, planOf } from "./geometry";
import { Art, isPicture, painted } from "./looks";
import { Label, PieceView } from "./Pieces";
import { useSetting } from "./setting";
import { InsideTarget, Tap, useTapState } from "./Tap";
import { keysOf, pieceWords, spaceWords } from "./words";

const em = (length: number) => `${length.toFixed(3)}em`;

interface SpaceProps extends Placed {
  kind: Board["type"];
  place?: number;
  isNamed: boolean;
  /** Whether its id is written on it, since the board's edges cannot say it. */
  showsId: boolean;
}

function SpaceView({ space, x, y, kind, place, isNamed, showsId }: SpaceProps) {
  const { names, choosing } = useSetting();
  const { id, pieces = [] } = space;
  const state = useTapState(id);
  const tappable = pieces.filter((piece) => tapState(choosing, piece.id));
  const lender = !state && tappable.length === 1 ? tappable[0] : undefined;
  const words = spaceWords(space, names);
  const look = isPicture(space.art) ? "pictured" : space.art && "iconed";
  const isLabelled = (space.label ?? "") !== "";
  const { across, size, showing } = crowdOf(pieces.length, kind, isLabelled);
  const keys = keysOf(pieces);
  return (
    <div
      class={classes(
        "space",
        look,
        isLabelled && "labelled",
        pieces.length > 1 && "crowded",
        isNamed && "named",
        pieces.length > 0 && "occupied",
      )}
      style={{ left: em(x), top: em(y), ...painted(space.colour) }}
      data-place={place}
      data-state={state}
    >
      <span class="tile" role="img" aria-label={words}>
        <Art name={space.art} />
      </span>
      {showsId && (
        <small class="number" aria-hidden>
          {id}
        </small>
      )}
      <span class="writing" aria-hidden>
        <Label text={space.label} />
      </span>
      {lender ? (
        <Tap id={lender.id} words={`${pieceWords(lender, names)}, on ${id}`} />
      ) : (
        <Tap id={id} words={words} />
      )}
      {pieces.length > 0 && (
        <InsideTarget.Provider value={state === "next"}>
          <span class="occupants" style={{ "--across": across, "--token": em(size), "--showing": showing }}>
            {pieces.map((piece, index) => (
              <PieceView key={keys[index]} piece={piece} on={id} lendsTap={piece === lender} />
            ))}
          </span>
        </InsideTarget.Provider>
      )}
    </div>
  );
}

/** Joins a track's spaces, with an arrow in each gap. */
function Road({ plan: { places, width, height }, loops }: { plan: Plan; loops?: boolean }) {
  const stops = loops ? [...places, ...places.slice(0, 1)] : places;
  const arrows = stops.slice(1).map((to, index) => {
    const from = stops[index] ?? to;
    const turn = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
    const middle = `${(from.x + to.x) / 2} ${(from.y + to.y) / 2}`;
    return <path key={index} d="M-.04-.09.05 0-.04.09z" transform={`translate(${middle}) rotate(${turn})`} />;
  });
  return (
    <svg class="road" viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
      <polyline points={stops.map(({ x, y }) => `${x},${y}`).join(" ")} />
      {arrows}
    </svg>
  );
}

export function BoardView({ board }: { board: Board }) {
  const plan = planOf(board);
  const named = useNamedCells();
  const isTrack = board.type === "track";
  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset is for the controls of a form
    <div
      class={`playing-board as-${board.type}`}
      role="group"
      aria-label={isTrack ? "Track" : "Grid"}
      data-loop={(isTrack && board.loop) || undefined}
      style={{ width: em(plan.width), height: em(plan.height), ...painted(board.colour) }}
    >
      <Art name={board.art} />
      {isTrack && <Road plan={plan} loops={board.loop} />}
      {plan.headings.map(({ text, x, y }) => (
        <span key={`${x} ${y}`} class="heading" style={{ left: em(x), top: em(y) }} aria-hidden>
          <small>{text}</small>
        </span>
      ))}
      {plan.places.map((placed, place) => (
        <SpaceView
          key={placed.space.id}
          {...placed}
          kind={board.type}
          showsId={
            isTrack
              ? /^\d+$/.test(placed.space.id)
              : !plan.headings.length && /^[a-z]\d\d?$/i.test(placed.space.id)
          }
          place={isTrack ? place : undefined}
          isNamed={named.includes(placed.space.id)}
        />
      ))}
    </div>
  );
}
