import { EyeOff } from "lucide-preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Hand, StoryLine } from "../../generated/server";
import { ArrivingButton } from "../../ui/parts/ArrivingButton";
import { Emblem } from "../../ui/parts/Emblem";
import { awaitedSeats, playersOf, useTable } from "./context";
import type { Orders } from "./HandTools";
import { Advice } from "./Hints";
import type { Intents } from "./intents";

export interface HandShown {
  /** Missing while the curtain is down. */
  hand?: Hand;
  show: (hand: Hand | undefined) => void;
}

/** Which of the device's hands is face up. With several, the curtain falls once its holder is done. */
export function useHandShown(): HandShown {
  const { snapshot, info } = useTable();
  const [lifted, show] = useState<Hand | undefined>();
  const { hands } = snapshot.you;
  const awaited = hands.filter((hand) => awaitedSeats(snapshot).includes(hand.seat));
  // Whoever moves twice in a row keeps her hand, unless someone else at this device has a decision too.
  const goesOn = (hand: Hand) =>
    hand.prompt === lifted?.prompt || (awaited.length === 1 && awaited[0] === hand);
  const chosen = hands.find((hand) => hand.seat === lifted?.seat && goesOn(hand));
  useLayoutEffect(() => {
    if (lifted && lifted.prompt !== chosen?.prompt) show(chosen);
  });
  if (hands.length === 1) return { hand: hands[0], show };
  if (chosen || info.about.has_secrets) return { hand: chosen, show };
  return { hand: awaited[0] ?? hands[0], show };
}

function Curtain({ show }: HandShown) {
  const { snapshot } = useTable();
  const { hands } = snapshot.you;
  const next = hands.find(({ seat }) => awaitedSeats(snapshot).includes(seat) && !snapshot.seats[seat]?.bot);
  const nameOf = (hand: Hand) => snapshot.seats[hand.seat]?.name;
  // A clock or another device may change whom it is for, under a finger that was aimed at the old button.
  const [firstFor] = useState(next?.seat);
  const [hasChanged, setChanged] = useState(snapshot.turn_seconds !== null);
  if (next?.seat !== firstFor && !hasChanged) setChanged(true);
  const Button = hasChanged ? ArrivingButton : "button";
  return (
    <div key={next?.seat} class="curtain stack">
      {next ? (
        <>
          <Emblem seat={next.seat} />
          <h2>Pass the device to {nameOf(next)}</h2>
          <Button class="button primary large" onClick={() => show(next)}>
            I am {nameOf(next)}: show my hand
          </Button>
        </>
      ) : (
        <h2>All hands are hidden</h2>
      )}
      <div class="row">
        {hands
          .filter((hand) => hand !== next)
          .map((hand) => (
            <Button key={hand.seat} class="button" onClick={() => show(hand)}>
              <Emblem seat={hand.seat} /> Peek as {nameOf(hand)}
            </Button>
          ))}
      </div>
    </div>
  );
}

export function HandPanel({
  hand,
  show,
  events,
  story,
  intents,
  orders,
}: HandShown & { events: unknown[]; story: StoryLine[]; intents: Intents; orders: Orders }) {
  const { snapshot, info, client } = useTable();
  if (!hand) return <Curtain show={show} />;
  const { seat, prompt } = hand;
  const { blocked, tell } = orders;
  const botPlays = Boolean(snapshot.seats[seat]?.bot) && snapshot.status === "playing";
  const others = snapshot.you.hands.filter(
    (other) => other !== hand && (info.about.has_secrets || other.legal_actions.length),
  );
  return (
    <div class="hand-panel">
      {botPlays && (
        <div class="banner">
          A bot is playing for you.
          <button
            type="button"
            class="button primary"
            onClick={() => tell({ type: "set_bot", seat, bot: null })}
          >
            Take my seat back
          </button>
        </div>
      )}
      <div class="hand-tools">
        {!info.about.has_secrets &&
          others.map((other) => (
            <button key={other.seat} type="button" class="button" onClick={() => show(other)}>
              <Emblem seat={other.seat} />{" "}
              <span class="clipped">{snapshot.seats[other.seat]?.name}'s hand</span>
            </button>
          ))}
        {info.about.has_secrets && others.length > 0 && (
          <button type="button" class="button quiet" onClick={() => show(undefined)}>
            <EyeOff aria-hidden /> Put down {snapshot.seats[seat]?.name}'s hand
          </button>
        )}
      </div>
      <client.Hand
        key={seat}
        prompt={prompt}
        events={events}
        story={story}
        intended={intents.of(seat)}
        intend={(action) => intents.set(seat, action)}
        seat={seat}
        view={hand.view}
        layout={snapshot.layout}
        guide={hand.guide}
        players={playersOf(snapshot)}
        legalActions={hand.legal_actions}
        labels={hand.labels}
        tableView={snapshot.position?.view}
        blocked={blocked}
        act={(action) => tell({ type: "move", prompt, action })}
        actInOneGo={(actions) => tell({ type: "move_run", prompt, actions })}
      />
      <Advice hand={hand} orders={orders} />
    </div>
  );
}
