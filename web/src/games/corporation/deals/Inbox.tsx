/** What waits for this seat's answer, what it waits for, and how its last deals came out. */
import "./deals.css";
import { X } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Deal, Talk } from "../../../generated/corporation";
import { ArrivingButton, IconButton, seatClass } from "../../../sdk";
import { type CorporationHandProps, lastTurnOf } from "../types";
import { draftFrom, forgetDraft, keyOf } from "./draft";
import { conditions, effect, partiesTo, terms, wordTalk } from "./words";

type InboxProps = CorporationHandProps & { onDraft: () => void };

interface NoteProps {
  from: number;
  text: string;
  says?: string;
  children?: ComponentChildren;
}

function Note({ from, text, says, children }: NoteProps) {
  return (
    <div class={`inbox ${seatClass(from)}`}>
      <p>
        {text} {says && <q>{says}</q>}
      </p>
      {children}
    </div>
  );
}

const between = (talks: Talk[], one: number, other: number) =>
  talks.find((talk) => [one, other].every((seat) => partiesTo(talk).includes(seat)))?.event;

function Offer({ deal, seat, view, guide, players, blocked, act, onDraft }: InboxProps & { deal: Deal }) {
  const from = deal.offerer;
  const flaw = guide.partners.find((partner) => partner.seat === from)?.flaw_in_their_offer;
  const word = between(view.talks, from, seat);
  const own = word?.type === "dealt" && word.deal.offerer === from ? word : undefined;
  const verb = own?.stage === "countered" ? "counters, and offers you" : "offers you";
  const counter = () => {
    draftFrom({ seat, view }, deal);
    onDraft();
  };
  return (
    <Note from={from} text={`${players[from]?.name} ${verb} ${terms(deal, view)}.`} says={own?.says}>
      <p class="small-print">
        {conditions(deal, view)}{" "}
        {!flaw && effect({ tiles: deal.give_tiles, cash: 0 }, { tiles: deal.take_tiles, cash: 0 }, guide)}
      </p>
      {flaw && <p class="fault">{flaw}</p>}
      <ArrivingButton
        class="button primary"
        disabled={blocked || Boolean(flaw)}
        onClick={() => act({ type: "accept", seat: from })}
      >
        Accept
      </ArrivingButton>
      <ArrivingButton class="button" onClick={counter}>
        Counter
      </ArrivingButton>
      <ArrivingButton class="button" disabled={blocked} onClick={() => act({ type: "decline", seat: from })}>
        Decline
      </ArrivingButton>
    </Note>
  );
}

function OwnOffer({ deal, view, players, blocked, act }: InboxProps & { deal: Deal }) {
  const text = `You offer ${players[deal.receiver]?.name} ${terms(deal, view)}, until this turn ends.`;
  return (
    <Note from={deal.receiver} text={text}>
      <ArrivingButton class="button" disabled={blocked} onClick={() => act({ type: "withdraw" })}>
        Withdraw
      </ArrivingButton>
    </Note>
  );
}

function Proposal({ from, seat, view, players, blocked, act }: InboxProps & { from: number }) {
  const word = between(view.talks, from, seat);
  return (
    <Note
      from={from}
      text={`${players[from]?.name} proposes an alliance, which is public and binds nobody.`}
      says={word?.type === "courted" ? word.says : undefined}
    >
      <ArrivingButton
        class="button primary"
        disabled={blocked}
        onClick={() => act({ type: "ally", seat: from })}
      >
        Accept
      </ArrivingButton>
      <ArrivingButton class="button" disabled={blocked} onClick={() => act({ type: "unally", seat: from })}>
        Decline
      </ArrivingButton>
    </Note>
  );
}

/** Whether the seat needs telling: it is no open question, and not her own doing. */
function isNewsTo(seat: number, talk: Talk): boolean {
  const { event } = talk;
  const [first, second] = partiesTo(talk);
  if (first !== seat && second !== seat) return false;
  if (event.type === "courted") return second === seat && event.news !== "proposes an alliance to";
  if (event.stage === "withdrawn") return second === seat;
  return (
    event.stage === "lapsed" || event.stage === "accepted" || (event.stage === "declined" && first === seat)
  );
}

const isParting = (event: Talk["event"]) =>
  event.type === "courted" && event.news === "ends the alliance with";

const dismissed = new Set<string>();

function News({ talk, seat, view, players, onDraft }: InboxProps & { talk: Talk }) {
  const identity = `${keyOf({ seat, view })} ${JSON.stringify(talk)}`;
  const [, redraw] = useState("");
  if (dismissed.has(identity)) return null;
  const dismiss = () => {
    dismissed.add(identity);
    redraw(identity);
  };
  const { event } = talk;
  const other = partiesTo(talk).find((each) => each !== seat) ?? seat;
  const lapsed = event.type === "dealt" && event.stage === "lapsed" ? event.deal : null;
  const revive = (deal: Deal) => {
    draftFrom({ seat, view }, deal);
    onDraft();
  };
  return (
    <Note from={other} text={wordTalk(talk, view, players, seat)} says={event.says}>
      <IconButton icon={X} label="Dismiss" onClick={dismiss} />
      {lapsed && (
        <ArrivingButton class="button" onClick={() => revive(lapsed)}>
          Offer it again
        </ArrivingButton>
      )}
    </Note>
  );
}

export function Inbox(props: InboxProps) {
  const { seat, view, events } = props;
  const hasTraded = events.some(
    (event) => event.type === "dealt" && event.stage === "accepted" && event.deal.offerer === seat,
  );
  useEffect(() => {
    if (hasTraded) forgetDraft(props);
  }, [hasTraded]);
  // News stays until the end of the seat's own next turn.
  const ownLastTurn = lastTurnOf(seat, view);
  const isRecent = ({ turn, event }: Talk) =>
    turn > ownLastTurn || (turn === ownLastTurn && event.type === "dealt" && event.stage === "lapsed");
  const open = view.conquest ? [] : view.offers;
  return (
    <div aria-live="polite">
      {view.talks
        .filter((talk) => isRecent(talk) && isNewsTo(seat, talk))
        // More would push the land off a phone, so only a broken alliance stays beside the latest news.
        .filter(({ event }, index, all) => index === all.length - 1 || isParting(event))
        .map((talk) => (
          <News key={partiesTo(talk).join()} talk={talk} {...props} />
        ))}
      {open.map((deal) => {
        if (deal.offerer === seat) return <OwnOffer key="own" deal={deal} {...props} />;
        return (
          deal.receiver === seat && <Offer key={`${deal.offerer} ${deal.number}`} deal={deal} {...props} />
        );
      })}
      {view.proposals.map(
        ([from, to]) => to === seat && !view.conquest && <Proposal key={from} from={from} {...props} />,
      )}
    </div>
  );
}
