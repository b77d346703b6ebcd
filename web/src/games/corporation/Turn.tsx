/** The state of the turn, as both the board and a hand show it. */
import { Gavel, Swords, X } from "lucide-preact";
import { useRef, useState } from "preact/hooks";
import { classes, Emblem, IconButton } from "../../sdk";
import { type CorporationBoardProps, STEPS } from "./types";

type Props = Pick<CorporationBoardProps, "view" | "players">;

export function Steps({ view }: Pick<Props, "view">) {
  const current = 2 + STEPS.indexOf(view.step);
  return (
    <ol class="steps" aria-label="The steps of a turn">
      {["income", "disease", ...STEPS].map((step, index) => (
        <li
          key={step}
          class={classes(index < current && "closed")}
          aria-current={index === current ? "step" : undefined}
        >
          {step}
        </li>
      ))}
    </ol>
  );
}

/** Marks the corporation that antitrust fines in this round. */
export function Fine({ isDue }: { isDue: boolean }) {
  return (
    <span class="allies" title="It led after the last round, so its income is fined in this one.">
      <Gavel role="img" aria-label="antitrust" />
      fine {isDue ? "due" : "paid"}
    </span>
  );
}

/** It outlasts the hand, which is drawn afresh each time that its tab is opened. */
const dismissed = new Set<string>();

/** A conquest under way, or its bids and dice until the next turn but one. */
export function Battle({ view, players, canDismiss }: Props & { canDismiss?: boolean }) {
  const [, redraw] = useState("");
  const { conquest, last_conquest: outcome, turn } = view;
  const identity = JSON.stringify(outcome);
  const seen = useRef({ identity, turn });
  if (seen.current.identity !== identity) seen.current = { identity, turn };
  if (conquest) {
    return (
      <p class="battle">
        <Swords aria-hidden /> {players[conquest.attacker]?.name} attacks {players[conquest.defender]?.name}'s{" "}
        {conquest.target} from {conquest.source}. Both bid in secret.
      </p>
    );
  }
  if (!outcome || turn > seen.current.turn + 1) return null;
  if (canDismiss && dismissed.has(identity)) return null;
  const dismiss = () => {
    dismissed.add(identity);
    redraw(identity);
  };
  return (
    <div key={identity} class="battle fought">
      {outcome.seats.map((seat, side) => {
        const [bid = 0, roll = 0, total = 0] = [
          outcome.bids[side],
          outcome.rolls[side],
          outcome.totals[side],
        ];
        return (
          <p key={seat}>
            <Emblem seat={seat} label={players[seat]?.name} /> bid {bid} +{" "}
            <span class="ten-sider">{roll}</span>{" "}
            {total !== bid + roll && `− ${bid + roll - total} for ${side ? "happiness" : "unhappiness"}`} ={" "}
            <b>{total}</b>
          </p>
        );
      })}
      <p class="verdict">
        {players[outcome.seats[outcome.won ? 0 : 1]]?.name} {outcome.won ? "takes" : "keeps"} {outcome.target}
      </p>
      {canDismiss && <IconButton icon={X} label="Dismiss the fight" onClick={dismiss} />}
    </div>
  );
}
