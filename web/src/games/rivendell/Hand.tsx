import "./hand.css";
import { ZoomIn, ZoomOut } from "lucide-preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Action, Option } from "../../generated/rivendell";
import { capitalised, Dialog, IconButton, listing, useMedia } from "../../sdk";
import { ChargeSheet, useRecentCharge } from "./Board";
import { verdictOn } from "./finishes";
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

function moveLabel({ gait, action }: Option): string {
  return `${capitalised(gait)} to ${action.to}`;
}

function outcomeOf({ action, consequences }: Option, props: RivendellHandProps): string {
  const verdict = verdictOn(action, props);
  return listing([...consequences.map((each) => each.text), ...(verdict ? [verdict.text] : [])]);
}

/** A winning move comes first and a losing one last. Between them, the eventful come first. */
function prominence({ action, consequences }: Option, props: RivendellHandProps): number {
  const flag = verdictOn(action, props)?.flag;
  return flag === "win" ? 100 : flag === "lose" ? -1 : consequences.length;
}

function Choices(props: RivendellHandProps) {
  const { view, layout, guide, legalActions, blocked, act } = props;
  const picked = usePicked();
  const options = guide.options.filter((option) => option.action.piece === picked);
  if (picked && options.length) {
    return [...options]
      .sort((one, other) => prominence(other, props) - prominence(one, props))
      .map((option) => (
        <button
          key={moveLabel(option)}
          type="button"
          class="button"
          disabled={blocked}
          onClick={() => act(option.action)}
        >
          <svg class={`target ${option.gait}`} viewBox="-44 -44 88 88" aria-hidden="true">
            <path d={GAIT_SHAPES[option.gait]} />
          </svg>
          <span>
            {moveLabel(option)} <small>{outcomeOf(option, props)}</small>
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
            {action.type === "pass" && "Pass"} <small>{verdictOn(action, props)?.text}</small>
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

/** Asks what a tap on the map meant, where it fell on both a piece and a move. */
function WhichMeant({
  option,
  onClose,
  ...props
}: RivendellHandProps & { option: Option; onClose: () => void }) {
  const { view, layout, blocked, act } = props;
  const { piece, to } = option.action;
  const answer = (meant: () => void) => () => {
    onClose();
    meant();
  };
  return (
    <Dialog title={`Move ${layout.names[piece]} to ${to}?`} onClose={onClose}>
      <div class="choices asked">
        <button type="button" class="button" disabled={blocked} onClick={answer(() => act(option.action))}>
          <Face id={piece} view={view} />
          <span>
            Move {layout.names[piece]} here <small>{outcomeOf(option, props)}</small>
          </span>
        </button>
        {Object.keys(view.pieces)
          .filter((id) => id !== piece && view.pieces[id]?.cell === to)
          .map((id) => (
            <button key={id} type="button" class="button" onClick={answer(() => pick(id))}>
              <Face id={id} view={view} /> Pick {layout.names[id]} instead
            </button>
          ))}
      </div>
    </Dialog>
  );
}

export function Hand(props: RivendellHandProps) {
  const { view, layout, guide, prompt, blocked } = props;
  const picked = usePicked();
  const charge = useRecentCharge(props);
  const boardIsBeside = useMedia("(min-width: 900px)");
  const [doubted, doubt] = useState<Option | null>(null);
  const [lastMove, setLastMove] = useState<Action | null>(null);
  const verdict = lastMove && verdictOn(lastMove, props);
  const act = (action: Action) => (verdictOn(action, props) ? setLastMove(action) : props.act(action));
  const tap = (option: Option) => {
    const { piece, to } = option.action;
    const isOnAnother = Object.entries(view.pieces).some(([id, { cell }]) => id !== piece && cell === to);
    if (isOnAnother) doubt(option);
    else act(option.action);
  };
  useLayoutEffect(() => {
    pick(null);
    doubt(null);
    setLastMove(null);
  }, [prompt]);
  useLayoutEffect(() => {
    const flagOf = (action: Action) => verdictOn(action, props)?.flag;
    offer(blocked ? null : { options: guide.options, flagOf, tap });
    return () => offer(null);
  }, [guide, blocked, prompt]);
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
        <Choices {...props} act={act} />
      </div>
      {doubted && <WhichMeant {...props} act={act} option={doubted} onClose={() => doubt(null)} />}
      {verdict && (
        <Dialog
          title={verdict.flag === "coin" ? "This move may end the game" : "This move ends the game"}
          onClose={() => setLastMove(null)}
        >
          <p>{capitalised(verdict.text)}.</p>
          <button
            type="button"
            class={verdict.flag === "win" ? "button primary" : "button danger"}
            disabled={blocked}
            onClick={() => props.act(lastMove)}
          >
            Make the move
          </button>
          <button type="button" class="button" onClick={() => setLastMove(null)}>
            Choose another
          </button>
        </Dialog>
      )}
    </div>
  );
}
