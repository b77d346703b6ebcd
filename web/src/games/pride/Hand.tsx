import "./hand.css";
import type { ComponentChildren } from "preact";
import type { Action, Event, Guide, Layout, View } from "../../generated/pride";
import { classes, Emblem, type HandProps, useWideScreen } from "../../sdk";
import { Cameo, Die, Motif, SISTERS } from "./art";
import { Tabletop } from "./Board";
import { CardFace } from "./CardFace";
import { usePlayback } from "./playback";

type Props = HandProps<View, Layout, Guide, Action, Event>;

function Decision({ seat, view, layout, guide, players, legalActions, blocked, act }: Props) {
  const allowed = (type: Action["type"]) => legalActions.find((action) => action.type === type);
  const option = (action: Action | undefined, label: ComponentChildren, primary = false) =>
    action && (
      <button
        key={JSON.stringify(action)}
        type="button"
        class={classes("button", primary && "primary large")}
        disabled={blocked}
        onClick={() => act(action)}
      >
        {label}
      </button>
    );
  if (view.threat?.seat === seat) {
    const cause = view.threat.card ? `“${layout.cards[view.threat.card]?.title}”` : "The Jolly Rancher";
    return (
      <>
        <h2>Use your shield?</h2>
        <p>
          {cause} is upon you. Without it, you would <b>{guide.threat}</b>.
        </p>
        <div class="row nowrap">
          {option(allowed("play"), "Shield me", true)}
          {option(allowed("endure"), "Endure it")}
        </div>
      </>
    );
  }
  const targets = legalActions.filter((action) => action.type === "target");
  if (targets.length) {
    return (
      <>
        <h2>{targets.length > 1 ? "Which sister?" : "Tap your only sister"}</h2>
        {targets.map((action) =>
          option(
            action,
            <>
              <Emblem seat={action.seat} />
              <span>
                {players[action.seat]?.name} would {guide.targets[action.seat]}
              </span>
            </>,
          ),
        )}
      </>
    );
  }
  return option(
    allowed("roll"),
    <>
      <span aria-hidden="true">
        <Die roll={5} />
      </span>{" "}
      Roll
    </>,
    true,
  );
}

function HonourCards({ seat, view, layout, guide, intended, intend }: Props) {
  const [winning] = view.winning_cards[seat] ?? [];
  const held = [...(view.hands[seat] ?? [])].sort(
    (one, other) => Number(other === winning) - Number(one === winning),
  );
  return held.map((id) => {
    const waiting = intended?.type === "play" && intended.card === id;
    const title = layout.cards[id]?.title;
    if (!guide.cards[id]) {
      return (
        <p key={id} class="held">
          <Motif kind="honour" />{" "}
          <span>
            <b>{title}</b> A shield. You will be asked when it can help.
          </span>
        </p>
      );
    }
    return (
      <button
        key={id}
        type="button"
        class={classes("held", id === winning && "triumph")}
        onClick={() => intend(waiting ? null : { type: "play", card: id })}
      >
        <Motif kind="honour" />
        <span>
          <b>{id === winning ? `Play this to win: ${title}` : title}</b>{" "}
          {waiting
            ? "It plays as soon as it may. Tap to keep it instead."
            : `Play it now to ${guide.cards[id]}.`}
        </span>
      </button>
    );
  });
}

export function Hand(props: Props) {
  const { seat, view, layout, players, events, legalActions } = props;
  const [scene] = usePlayback(view, events, layout.board.spaces);
  const boardIsBeside = useWideScreen();
  const asked = view.awaited !== "roll" && legalActions.length > 0;
  const about = asked ? (view.threat ? view.threat.card : view.last_card) : scene.card;
  return (
    <div class="pride parlour hand">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <section aria-label="Your sister" tabIndex={0}>
        {boardIsBeside ? (
          <div class="portrait">
            <Cameo seat={seat} />
            <h2>{players[seat]?.name}</h2>
            <p>
              as {SISTERS[seat]}, on space {scene.positions[seat]}
            </p>
          </div>
        ) : asked && about ? (
          <CardFace
            id={about}
            layout={layout}
            drawer={view.last_drawer === seat ? undefined : players[view.last_drawer ?? -1]?.name}
          />
        ) : (
          <Tabletop players={players} view={view} layout={layout} scene={scene} />
        )}
      </section>
      <footer>
        {!asked && <HonourCards {...props} />}
        <Decision {...props} />
        {!boardIsBeside && !asked && (
          <p class="whereabouts">
            <Emblem seat={seat} /> You are {SISTERS[seat]}, on space {scene.positions[seat]}
          </p>
        )}
      </footer>
    </div>
  );
}
