import "./hand.css";
import { ZoomIn, ZoomOut } from "lucide-preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useMedia } from "../../shell/hooks";
import { IconButton } from "../../shell/parts/IconButton";
import { capitalised, listing } from "../../shell/words";
import { ChargeSheet, useRecentCharge } from "./Board";
import { Portrait } from "./Portrait";
import { ChargeCard, Progress } from "./Progress";
import { CELL, centreOf, offer, pick, type RivendellHandProps, usePicked } from "./types";
import { GAIT_SHAPES, MARGIN, rangeOf, ValleyMap } from "./ValleyMap";

/** Large enough for a finger. */
const ZOOMED_CELL_PX = 46;

/** Pans by scrolling, and closes in on a piece when it is picked. */
function ZoomingMap({ view, layout }: RivendellHandProps) {
  const picked = usePicked();
  const [zoomed, setZoomed] = useState(false);
  const frame = useRef<HTMLElement>(null);
  const focus = picked && view.pieces[picked]?.cell;
  useLayoutEffect(() => setZoomed(Boolean(picked)), [picked]);
  useLayoutEffect(() => {
    const box = frame.current;
    if (!box || !zoomed) return;
    const [x, y] = focus ? centreOf(focus) : [(layout.width * CELL) / 2, (layout.height * CELL) / 2];
    const scale = ZOOMED_CELL_PX / CELL;
    box.scrollTo((x + MARGIN) * scale - box.clientWidth / 2, (y + MARGIN) * scale - box.clientHeight / 2);
  }, [zoomed, focus]);
  const size = zoomed
    ? `${((layout.width * CELL + MARGIN) * ZOOMED_CELL_PX) / CELL}px`
    : "min(100cqw, 100cqh)";
  return (
    <div class="viewfinder">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to pan it */}
      <section ref={frame} aria-label="Map" tabIndex={0} style={{ "--size": size }}>
        <ValleyMap view={view} layout={layout} />
      </section>
      <IconButton
        icon={zoomed ? ZoomOut : ZoomIn}
        label={zoomed ? "Zoom out" : "Zoom in"}
        onClick={() => setZoomed(!zoomed)}
      />
    </div>
  );
}

function Face({ id, view }: { id: string } & Pick<RivendellHandProps, "view">) {
  return (
    <svg viewBox="-55 -55 110 110" aria-hidden="true">
      <Portrait id={id} kind={view.pieces[id]?.kind ?? "lo"} />
    </svg>
  );
}

function Choices({ view, layout, guide, legalActions, blocked, act }: RivendellHandProps) {
  const picked = usePicked();
  const options = guide.options.filter((option) => option.action.piece === picked);
  if (picked && options.length) {
    return [...options]
      .sort((one, other) => other.consequences.length - one.consequences.length)
      .map(({ action, gait, consequences }) => (
        <button
          key={`${gait} ${action.to}`}
          type="button"
          class="button"
          disabled={blocked}
          onClick={() => act(action)}
        >
          <svg class={`target ${gait}`} viewBox="-44 -44 88 88" aria-hidden="true">
            <path d={GAIT_SHAPES[gait]} />
          </svg>
          <span>
            {capitalised(gait)} to {action.to} <small>{listing(consequences.map((each) => each.text))}</small>
          </span>
        </button>
      ));
  }
  const movable = [...new Set(guide.options.map((option) => option.action.piece))];
  return [
    ...movable.map((id) => (
      <button key={id} type="button" class="button" onClick={() => pick(id)}>
        <Face id={id} view={view} /> {layout.names[id]}
      </button>
    )),
    ...legalActions.map(
      (action) =>
        action.type !== "move" &&
        action.type !== "fangirl" && (
          <button
            key={JSON.stringify(action)}
            type="button"
            class="button"
            disabled={blocked}
            onClick={() => act(action)}
          >
            {action.type === "convert" && (
              <>
                <Face id={action.piece} view={view} /> Convert {layout.names[action.piece]}
              </>
            )}
            {action.type === "discard" && (
              <>
                <ChargeCard card={action.card} /> Discard
              </>
            )}
            {action.type === "pass" && "Pass"}
          </button>
        ),
    ),
  ];
}

function instruction(
  { view, layout, guide, legalActions }: RivendellHandProps,
  picked: string | null,
): string {
  const piece = picked && view.pieces[picked];
  if (picked && piece && view.phase === "move") {
    const [reach, use] = rangeOf(piece, layout) ?? [];
    return (
      guide.immovable[picked] ??
      `${layout.names[picked]} ${use ? `${use} ${reach}.` : "takes one step, and blocks 'Sues."}`
    );
  }
  if (!legalActions.length) return "Tap any piece to see its range.";
  if (view.phase === "council") return "The Council meets. You may turn one LO into a 'Sue of your own.";
  return view.phase === "discard"
    ? "A blunder! Give up one card, for good."
    : `Move ${view.moved.length + 1} of ${layout.options.moves_per_turn}: tap a piece.`;
}

export function Hand(props: RivendellHandProps) {
  const { layout, guide, prompt, blocked, act } = props;
  const picked = usePicked();
  const charge = useRecentCharge(props);
  const boardIsBeside = useMedia("(min-width: 900px)");
  useLayoutEffect(() => pick(null), [prompt]);
  useLayoutEffect(() => {
    offer(blocked ? null : { options: guide.options, act });
    return () => offer(null);
  }, [guide, blocked]);
  return (
    <div class="rivendell hand">
      {!boardIsBeside && <Progress {...props} />}
      {!boardIsBeside && <ZoomingMap {...props} />}
      {charge && !picked && <ChargeSheet charge={charge} layout={layout} />}
      <div class="row nowrap orders">
        <p class="grow" aria-live="polite">
          {instruction(props, picked)}
        </p>
        {picked && (
          <button type="button" class="button" onClick={() => pick(null)}>
            Back
          </button>
        )}
      </div>
      <div key={picked} class="choices">
        <Choices {...props} />
      </div>
    </div>
  );
}
