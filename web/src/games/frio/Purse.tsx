import "./purse.css";
import { Minus, Plus, Route, Shield } from "lucide-preact";
import type { Layout } from "../../generated/frio";
import { classes, counted, IconButton } from "../../sdk";

export type Purpose = "defense" | "road";
export type Amounts = Record<Purpose, number>;

interface PurseProps {
  seat: number;
  points: number;
  road: boolean;
  layout: Layout;
  amounts: Amounts;
  /** What the server holds, where that may lag behind. An amount that differs is drawn as unsent. */
  stored?: Amounts;
  locked: boolean;
  onChange: (purpose: Purpose, amount: number) => void;
}

/** A region's points as coins, and the two things to spend them on. */
export function Purse({
  seat,
  points,
  road,
  layout,
  amounts,
  stored = amounts,
  locked,
  onChange,
}: PurseProps) {
  const kept = points - amounts.defense - amounts.road;
  const needed = road ? layout.upkeep : layout.road_cost;
  const trade = layout.regions[seat]?.trade;
  const purposes = [
    [
      "defense",
      Shield,
      "Defense",
      layout.largest_raid,
      `The island's total must match the ships: ${layout.smallest_raid} to ${layout.largest_raid}.`,
    ],
    [
      "road",
      Route,
      "Road",
      needed,
      `${road ? `Needs ${needed} a turn` : `Costs ${needed} in all`}, from anyone. Pays you ${trade} a turn.`,
    ],
  ] as const;
  const coins = (kind: string, count: number) =>
    Array.from({ length: count }, (_, coin) => <i key={`${kind}${coin}`} class={kind} />);
  return (
    <div class="purse">
      <div class="hoard">
        <p aria-live="polite">
          You keep <b>{kept}</b> of {counted(points, "point")}
        </p>
        <span aria-hidden="true">
          {coins("kept", kept)}
          {coins("defense", amounts.defense)}
          {coins("road", amounts.road)}
        </span>
      </div>
      {purposes.map(([purpose, Icon, title, useful, hint]) => (
        <fieldset key={purpose} class={purpose} aria-label={title}>
          <h3>
            <Icon aria-hidden /> {title}
          </h3>
          <IconButton
            icon={Minus}
            label={`Less ${purpose}`}
            repeats
            disabled={locked || !amounts[purpose]}
            onClick={() => onChange(purpose, amounts[purpose] - 1)}
          />
          <b class={classes(amounts[purpose] !== stored[purpose] && "unsent")}>{amounts[purpose]}</b>
          <IconButton
            icon={Plus}
            label={`More ${purpose}`}
            repeats
            disabled={locked || kept <= 0}
            onClick={() => onChange(purpose, amounts[purpose] + 1)}
          />
          <p>{amounts[purpose] > useful ? `Anything above ${useful} is wasted.` : hint}</p>
        </fieldset>
      ))}
    </div>
  );
}
