/** What a hand says of the round: its order, who leads, and who is fined. */
import type { Layout } from "../../generated/corporation";
import { classes, DialogButton, Emblem } from "../../sdk";
import { Fine } from "./Turn";
import { type CorporationHandProps, dollars, lastTurnOf, owesFine } from "./types";

export const fineRule = ({ options }: Layout) =>
  `From round 4, whoever leads alone after a round is fined ${options.antitrust}% of the next income.`;

function Standings({ view, layout, players }: CorporationHandProps) {
  return (
    <>
      <table class="accounts">
        <thead>
          <tr>
            <th>In this round's order</th>
            <th>Points</th>
          </tr>
        </thead>
        <tbody>
          {view.order.map((seat) => (
            <tr key={seat}>
              <th>
                <Emblem seat={seat} /> {players[seat]?.name}{" "}
                {seat === view.active && <small class="muted">(to play)</small>}{" "}
                {view.fined === seat && <Fine isDue={owesFine(seat, view)} />}
              </th>
              <td>{view.books[seat]?.points}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {layout.options.order_by_lot && <p>Lots decide the next round's order.</p>}
      {layout.options.antitrust > 0 && <p>{fineRule(layout)}</p>}
    </>
  );
}

/** Where the order is drawn by lot, it is shown with those who have played dimmed. */
export function Round(props: CorporationHandProps) {
  const { view, layout, players } = props;
  const title = `Round ${view.round} of ${layout.options.rounds}`;
  if (!layout.options.order_by_lot && !layout.options.antitrust) return <p>{title}</p>;
  const names = view.order.map((seat) => players[seat]?.name);
  const played = view.order.indexOf(view.active);
  const order = (
    <span class="order" role="img" aria-label={`This round's order: ${names.join(", then ")}`}>
      {view.order.map((seat, place) => (
        <span key={seat} class={classes(place < played && "played")}>
          <Emblem seat={seat} />
        </span>
      ))}
    </span>
  );
  return (
    <DialogButton
      class="button round"
      title={title}
      label={
        <>
          {title} {order}
        </>
      }
    >
      <Standings {...props} />
    </DialogButton>
  );
}

/** A small phone has room for one line above the land, so only the most pressing news is told. */
export function Notice({ seat, view, layout, guide }: CorporationHandProps) {
  const begins = seat === view.active && view.step === "improve";
  const paid = begins && view.fine_paid > 0 && `paid a ${dollars(view.fine_paid)} fine`;
  const playsAgain = begins && lastTurnOf(seat, view) === view.turn - 1;
  const news = [
    view.own_bid !== null && `Your bid of ${view.own_bid} is sealed.`,
    playsAgain &&
      (paid ? `By lot you play again. You ${paid}.` : "The lots put you first, so you play again."),
    paid &&
      (guide.risks_fine ? `You ${paid}. Stay ahead, and you pay again.` : `You led last round, and ${paid}.`),
    owesFine(seat, view) && `You led last round: a ${dollars(guide.fine)} fine is due.`,
    guide.risks_fine && `End the round in the lead, and you are fined ${layout.options.antitrust}%.`,
  ].find(Boolean);
  return news ? <p class="reminder">{news}</p> : null;
}
