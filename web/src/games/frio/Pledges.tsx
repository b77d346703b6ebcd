/** What the regions say that they will give, and the form for saying so. */
import "./pledges.css";
import { Megaphone, Minus, Plus, Route, Shield } from "lucide-preact";
import { useState } from "preact/hooks";
import type { View } from "../../generated/frio";
import { classes, DialogButton, IconButton } from "../../sdk";
import { REGION_NAMES } from "./geography";
import type { Amounts } from "./Purse";

type Pledges = View["pledges"];

const PURPOSES = [
  ["defense", Shield, "Defense"],
  ["road", Route, "Road"],
] as const;

export const pledgedFor = (purpose: keyof Amounts, pledges: Pledges) =>
  pledges.reduce((total, pledge) => total + (pledge?.[purpose] ?? 0), 0);

export function PledgeList({ pledges, seat }: { pledges: Pledges; seat?: number }) {
  return (
    <section class="pledges" aria-label="Pledges">
      <h3>
        Pledged: {pledgedFor("defense", pledges)} for defense, {pledgedFor("road", pledges)} for the road
      </h3>
      <ul>
        {pledges.map((pledge, region) => (
          <li key={region} class={classes(region === seat && "own", !pledge && "silent")}>
            <span class="clipped">{REGION_NAMES[region]}</span>
            {pledge ? (
              PURPOSES.map(([purpose, Icon, title]) => (
                <b key={purpose}>
                  <Icon role="img" aria-label={title} />
                  {pledge[purpose]}
                </b>
              ))
            ) : (
              <small>silent</small>
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}

interface PledgeFormProps {
  initial: Amounts;
  most: number;
  blocked: boolean;
  onPledge: (amounts: Amounts) => void;
}

function PledgeForm({ initial, most, blocked, onPledge }: PledgeFormProps) {
  const [amounts, setAmounts] = useState({ defense: initial.defense, road: initial.road });
  return (
    <div class="pledge-form stack">
      <p>
        Every region sees your pledge. It spends nothing. Only the island's total is shown afterwards, but a
        large gap may point to you.
      </p>
      {PURPOSES.map(([purpose, Icon, title]) => (
        <fieldset key={purpose} aria-label={title}>
          <span>
            <Icon aria-hidden /> {title}
          </span>
          <IconButton
            icon={Minus}
            label={`Pledge less ${purpose}`}
            repeats
            disabled={!amounts[purpose]}
            onClick={() => setAmounts({ ...amounts, [purpose]: amounts[purpose] - 1 })}
          />
          <b>{amounts[purpose]}</b>
          <IconButton
            icon={Plus}
            label={`Pledge more ${purpose}`}
            repeats
            disabled={amounts[purpose] >= most}
            onClick={() => setAmounts({ ...amounts, [purpose]: amounts[purpose] + 1 })}
          />
        </fieldset>
      ))}
      <button type="button" class="button primary" disabled={blocked} onClick={() => onPledge(amounts)}>
        Tell the island
      </button>
    </div>
  );
}

export function PledgeButton({ onPledge, ...form }: PledgeFormProps) {
  return (
    <DialogButton
      title="Your pledge"
      label={
        <>
          <Megaphone aria-hidden /> Pledge
        </>
      }
    >
      {(close) => (
        <PledgeForm
          {...form}
          onPledge={(amounts) => {
            onPledge(amounts);
            close();
          }}
        />
      )}
    </DialogButton>
  );
}
