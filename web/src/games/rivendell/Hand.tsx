import "./hand.css";
import { X } from "lucide-preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Action, Consequence, Option } from "../../generated/rivendell";
import { capitalised, Dialog, IconButton, listing, useWideScreen } from "../../sdk";
import { Face } from "./art/Portrait";
import { ChargeSheet, useRecentCharge } from "./ChargeSheet";
import { verdictOn } from "./finishes";
import { GAIT_SHAPES } from "./Pieces";
import { ChargeCard, Standing } from "./Progress";
import { offer, pick, type RivendellHandProps, usePicked } from "./types";
import { rangeOf } from "./ValleyMap";
import { Viewfinder } from "./Viewfinder";

function PieceFace({ id, view }: { id: string } & Pick<RivendellHandProps, "view">) {
  return <Face id={id} kind={view.pieces[id]?.kind ?? "lo"} owner={view.pieces[id]?.owner} />;
}

function moveLabel({ gait, action }: Option): string {
  return `${capitalised(gait)} to ${action.to}`;
}

function outcomeOf(
  { action, consequences }: { action: Action; consequences: Consequence[] },
  props: RivendellHandProps,
): string {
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
  const chosen = guide.conversions.filter(({ action }) => action.piece === picked);
  return [
    ...movable.map((id) => (
      <button key={id} type="button" class="button" onClick={() => pick(id)}>
        <PieceFace id={id} view={view} /> {layout.names[id]}
      </button>
    )),
    ...(chosen.length ? chosen : guide.conversions).map((conversion) => {
      const { action } = conversion;
      return (
        <button
          key={action.piece}
          type="button"
          class="button"
          disabled={blocked}
          onClick={() => act(action)}
        >
          <PieceFace id={action.piece} view={view} />
          <span>
            Convert {layout.names[action.piece]} <small>{outcomeOf(conversion, props)}</small>
          </span>
        </button>
      );
    }),
    ...legalActions.map(
      (action) =>
        action.type === "discard" && (
          <button
            key={action.card}
            type="button"
            class="button"
            disabled={blocked}
            onClick={() => act(action)}
          >
            <ChargeCard card={action.card} /> Discard <small>{verdictOn(action, props)?.text}</small>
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
  if (view.phase === "council") return "The Council: turn one LO into your own 'Sue?";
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
          <PieceFace id={piece} view={view} />
          <span>
            Move {layout.names[piece]} here <small>{outcomeOf(option, props)}</small>
          </span>
        </button>
        {Object.keys(view.pieces)
          .filter((id) => id !== piece && view.pieces[id]?.cell === to)
          .map((id) => (
            <button key={id} type="button" class="button" onClick={answer(() => pick(id))}>
              <PieceFace id={id} view={view} /> Pick {layout.names[id]} instead
            </button>
          ))}
      </div>
    </Dialog>
  );
}

/** A browser leaves a button at the end of the strip half hidden when the keyboard reaches it. */
function revealFocus({ target }: FocusEvent): void {
  const control = target as Element;
  if (control.matches("button:focus-visible"))
    control.scrollIntoView({ block: "nearest", inline: "nearest" });
}

export function Hand(props: RivendellHandProps) {
  const { view, layout, guide, prompt, blocked } = props;
  const picked = usePicked();
  const charge = useRecentCharge(view);
  const [readCharge, putAway] = useState<string>();
  const choices = useRef<HTMLDivElement>(null);
  const pass = props.legalActions.find((action) => action.type === "pass");
  const boardIsBeside = useWideScreen();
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
  // The button that picked a piece is gone, so the keyboard goes on from the new choices.
  useLayoutEffect(() => {
    if (document.activeElement === document.body) choices.current?.focus({ preventScroll: true });
  }, [picked]);
  return (
    <div class="rivendell hand">
      <Standing {...props} />
      {!boardIsBeside && (
        <Viewfinder view={view} layout={layout}>
          {charge && charge.sue !== readCharge && !picked && (
            <div class="served">
              <ChargeSheet {...props} charge={charge} />
              <IconButton icon={X} label="Put the charges away" onClick={() => putAway(charge.sue)} />
            </div>
          )}
        </Viewfinder>
      )}
      <div class="row nowrap orders">
        <p class="grow" aria-live="polite">
          {instruction(props, picked)}
        </p>
        {picked && (
          <button type="button" class="button" onClick={() => pick(null)}>
            Back
          </button>
        )}
        {pass && !picked && (
          <button type="button" class="button" disabled={blocked} onClick={() => act(pass)}>
            Pass
          </button>
        )}
      </div>
      <div key={picked} ref={choices} class="choices" tabIndex={-1} onFocusIn={revealFocus}>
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
