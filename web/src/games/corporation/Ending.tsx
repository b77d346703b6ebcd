import "./ending.css";
import type { Standing } from "../../generated/corporation";
import { classes, counted, Emblem, seatClass, signed, verdict } from "../../sdk";
import { type CorporationBoardProps, dollars } from "./types";

const [LEFT, RIGHT, TOP, BOTTOM] = [8, 392, 12, 112];

function Fortunes({ standings, richest, meter }: { standings: Standing[]; richest: number; meter: number }) {
  const x = (round: number) => LEFT + ((RIGHT - LEFT) * round) / (standings.length - 1);
  const y = (fraction: number) => BOTTOM - (BOTTOM - TOP) * fraction;
  const wealth = standings.map((each, round) => `${x(round)} ${y(each.wealth / richest)}`);
  const happiness = standings.map(
    (each, round) => `${x(round)} ${y((each.happiness + meter) / (2 * meter))}`,
  );
  const spoken = standings.map((each) => `${dollars(each.wealth)} and ${each.happiness}`).join(", ");
  return (
    <svg viewBox="0 0 440 134" role="img" aria-label={`Wealth and happiness by round: ${spoken}`}>
      <path class="wealth" d={`M${LEFT} ${BOTTOM}L${wealth.join("L")}V${BOTTOM}z`} />
      <path class="axis" d={`M${LEFT} ${y(0.5)}H${RIGHT}`} />
      <path class="happiness" d={`M${happiness.join("L")}`} />
      {[-meter, 0, meter].map((level) => (
        <text key={level} x={RIGHT + 10} y={y((level + meter) / (2 * meter)) + 5}>
          {level ? signed(level) : 0}
        </text>
      ))}
      <text x={LEFT} y={TOP + 4}>
        up to {dollars(richest)}
      </text>
      <text x={LEFT} y="130">
        start
      </text>
      <text x={RIGHT} y="130" text-anchor="end">
        round {standings.length - 1}
      </text>
    </svg>
  );
}

export function Ending({ view, layout, players, result }: CorporationBoardProps) {
  const richest = Math.max(1, ...view.history.flat().map((each) => each.wealth));
  const ranked = [...view.books.entries()].sort(([, one], [, other]) => other.points - one.points);
  const names = players.map((player) => player.name);
  return (
    <div class="corporation annual-report">
      <header>
        <h2>{verdict(names, result?.winners ?? [])}</h2>
        <p>
          The shaded area is wealth: cash, land and buildings at cost. The line is the people's average
          happiness.
        </p>
      </header>
      <ol>
        {ranked.map(([seat, books]) => {
          const standings = view.history.flatMap((round) => round[seat] ?? []);
          const owned = Object.values(view.tiles).filter((tile) => tile.owner === seat);
          const land = Object.entries(layout.prices.industries)
            .map(
              ([industry, { points }]) =>
                [owned.filter((tile) => tile.industry === industry).length, industry, points] as const,
            )
            .flatMap(([count, industry, points]) => (count ? `${count} ${industry} × ${points}` : []));
          return (
            <li key={seat} class={classes(seatClass(seat), result?.winners.includes(seat) && "won")}>
              <h3>
                <Emblem seat={seat} /> <span class="clipped">{names[seat]}</span>{" "}
                <b class="total">{books.points}</b>
              </h3>
              <dl>
                <dt>Land: {land.join(", ") || "none"}</dt>
                <dd>{books.tile_points}</dd>
                <dt>{counted(owned.flatMap((tile) => tile.improvements).length, "building")}</dt>
                <dd>{books.improvement_points}</dd>
                <dt>Happiness</dt>
                <dd>{books.happiness_points}</dd>
                <dt>{dollars(view.cash[seat] ?? 0)} of cash</dt>
                <dd>0</dd>
              </dl>
              <Fortunes standings={standings} richest={richest} meter={layout.prices.meter} />
            </li>
          );
        })}
      </ol>
    </div>
  );
}
