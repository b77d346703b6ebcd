import "./hand.css";
import { Lock } from "lucide-preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { Dialog, DialogButton, Emblem, listing, signed, useWideScreen } from "../../sdk";
import { DealBuilder } from "./deals/DealBuilder";
import { Inbox } from "./deals/Inbox";
import { describe, Grid } from "./Grid";
import { fineRule, Notice, Round } from "./Round";
import { invite, select, useSelected } from "./selection";
import { stepsLost, TileSheet } from "./TileSheet";
import { Battle, Steps } from "./Turn";
import { type CorporationHandProps, dollars, owesFine, signedDollars } from "./types";

const percent = (chance: number) => `${Math.round(chance * 100)}%`;

const nextIncome = ({ seat, view, guide }: CorporationHandProps) =>
  (view.books[seat]?.income ?? 0) - (owesFine(seat, view) ? guide.fine : 0);

function IncomeSheet(props: CorporationHandProps) {
  const { seat, view, layout, guide } = props;
  const isFined = owesFine(seat, view);
  return (
    <table class="accounts">
      <thead>
        <tr>
          {["Tile", "Output", "Mood", "Upkeep", "Earns"].map((title) => (
            <th key={title}>{title}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {guide.income.map(({ tile, output, upkeep, earned }) => (
          <tr key={tile}>
            <th>
              {view.tiles[tile]?.industry} {tile}
            </th>
            <td>{dollars(output)}</td>
            <td>{signed(view.tiles[tile]?.happiness ?? 0)}</td>
            <td>{dollars(-upkeep)}</td>
            <td>{dollars(earned)}</td>
          </tr>
        ))}
        {isFined && (
          <tr>
            <th colSpan={4}>Antitrust fine, for leading</th>
            <td>{dollars(-guide.fine)}</td>
          </tr>
        )}
        <tr>
          <th colSpan={4}>In all, rounded down to {dollars(layout.prices.smallest_note)}</th>
          <td>
            <b>{dollars(nextIncome(props))}</b>
          </td>
        </tr>
      </tbody>
      {layout.options.antitrust > 0 && <caption>{fineRule(layout)}</caption>}
    </table>
  );
}

function Bidding({ view, layout, guide, players, blocked, act }: CorporationHandProps) {
  const [points, choose] = useState(0);
  const stake = view.tiles[view.conquest?.target ?? ""];
  return (
    <>
      <div class="desk">
        <Battle view={view} players={players} />
        <p>
          At stake: {stake && describe(stake, players)}. You pay your bid, win or lose. Your odds of ending
          with the tile:
        </p>
        <p class="bid" aria-hidden="true">
          <span>Bid</span> <span>If they bid 0</span> <span>If they bid {guide.rivals_highest_bid}</span>
        </p>
        {guide.odds.map(({ against_nothing, against_the_most }, bid) => (
          <button
            key={bid}
            type="button"
            class="bid venture"
            aria-pressed={bid === points}
            onClick={() => choose(bid)}
          >
            <b>
              {bid} for {dollars(bid * layout.prices.bid_price)}
            </b>
            {[against_nothing, against_the_most].map((chance, column) => (
              <span key={column} class="odds" style={{ "--odds": percent(chance) }}>
                {percent(chance)}
              </span>
            ))}
          </button>
        ))}
      </div>
      <footer>
        <button
          type="button"
          class="button primary"
          disabled={blocked}
          onClick={() => act({ type: "bid", points })}
        >
          <Lock aria-hidden /> Seal a bid of {points}
        </button>
      </footer>
    </>
  );
}

function EndTurn(props: CorporationHandProps) {
  const { view, layout, players, blocked, act } = props;
  const isLast = view.round === layout.options.rounds;
  // An event is nearly always possible, so it is not worth a warning.
  const lost = stepsLost(props).filter((step) => step !== "events");
  const end = (label: string) => (
    <button type="button" class="button primary" disabled={blocked} onClick={() => act({ type: "end_turn" })}>
      {label}
    </button>
  );
  if (!lost.length && !view.offers.length) return end("End turn");
  return (
    <DialogButton label="End turn" title="End your turn?" class="button primary">
      {lost.length > 0 && (
        <p>
          You could still {listing(lost)}.{" "}
          {isLast
            ? "This is your last turn, and cash scores nothing."
            : "Cash keeps, but scores nothing at the end."}
        </p>
      )}
      {view.offers.map(({ offerer, receiver }) => (
        <p key={offerer}>
          {players[offerer]?.name}'s offer to {players[receiver]?.name} has no answer yet, and would lapse.
        </p>
      ))}
      {end("End it anyway")}
    </DialogButton>
  );
}

function Desk(props: CorporationHandProps) {
  const { seat, view, guide, legalActions, act, actInOneGo } = props;
  const cell = useSelected();
  const [isDealing, setDealing] = useState(false);
  const boardIsBeside = useWideScreen();
  const hasFought = view.last_conquest?.seats.includes(seat);
  const onTurn = legalActions.length > 0;
  const run: typeof actInOneGo = (actions) => {
    if (actions.length > 1) actInOneGo(actions);
    else if (actions[0]) act(actions[0]);
    if (!boardIsBeside) select(null);
  };
  useEffect(() => () => select(null), []);
  useLayoutEffect(() => {
    invite(legalActions);
    return () => invite(null);
  }, [legalActions]);
  const sheet = cell && <TileSheet {...props} cell={cell} run={run} />;
  return (
    <>
      <div class="desk">
        <div class="notes">
          <Inbox {...props} onDraft={() => setDealing(true)} />
          {(view.conquest || (hasFought && !view.offers.length)) && <Battle {...props} canDismiss />}
          <Notice {...props} />
        </div>
        {boardIsBeside ? (
          sheet || <p class="prompt">Tap a tile on the board to see what you can do there.</p>
        ) : (
          <div class="land">
            <Grid {...props} />
          </div>
        )}
        {!boardIsBeside && sheet && (
          <Dialog title={`Tile ${cell}`} onClose={() => select(null)}>
            {sheet}
          </Dialog>
        )}
      </div>
      <footer>
        <DialogButton title="Your next income" label={`Income ${signedDollars(nextIncome(props))}`}>
          {guide.income.length ? <IncomeSheet {...props} /> : <p>You own no tile yet.</p>}
        </DialogButton>
        <button type="button" class="button" onClick={() => setDealing(true)}>
          Deals
        </button>
        {onTurn && <EndTurn key={view.turn} {...props} />}
      </footer>
      {isDealing && (
        <Dialog title="Deals" onClose={() => setDealing(false)}>
          <DealBuilder {...props} onDone={() => setDealing(false)} />
        </Dialog>
      )}
    </>
  );
}

export function Hand(props: CorporationHandProps) {
  const { seat, view, players, legalActions } = props;
  const bidding = view.conquest !== null && legalActions.length > 0;
  return (
    <div class="corporation hand">
      <header>
        <p>
          <Emblem seat={seat} /> <span class="clipped">{players[seat]?.name}</span>{" "}
          <b>{dollars(view.cash[seat] ?? 0)}</b> {view.books[seat]?.points ?? 0} pts
        </p>
        <Round {...props} />
        <Steps view={view} />
      </header>
      {bidding ? <Bidding key={props.prompt} {...props} /> : <Desk {...props} />}
    </div>
  );
}
