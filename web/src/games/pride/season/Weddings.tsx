import "./weddings.css";
import type { Sister } from "../../../generated/pride";
import { classes, verdict } from "../../../sdk";
import { Cameo } from "../art";
import { Glyph, Likeness, Park } from "./art";
import type { SeasonBoardProps } from "./Board";
import { signed } from "./Stage";

const SOURCES: Record<keyof Sister["ledger"], string> = {
  family: "Family name",
  events: "Events",
  calls: "Calls and lessons",
  laps: "Laps",
  letters: "Letters",
  pirates: "Pirates",
  challenges: "Challenges",
  gossip: "Sisters' gossip",
  jilting: "Jilting",
};
const NOVELIST = "She writes it all down, and is still in print.";

export function Ending({ view, layout, players, result }: SeasonBoardProps) {
  const winners = result?.winners ?? [];
  const ranked = [...view.sisters.entries()].sort(
    ([one], [other]) => (view.scores[other] ?? 0) - (view.scores[one] ?? 0),
  );
  const sources = (Object.keys(SOURCES) as (keyof typeof SOURCES)[]).filter((source) =>
    view.sisters.some(({ ledger }) => ledger[source]),
  );
  const names = players.map(({ name }) => name);
  return (
    <div class="season weddings">
      <header>
        <svg viewBox="0 0 640 200" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
          <Park />
        </svg>
        <h2>The match of the Season: {verdict(names, winners)}!</h2>
      </header>
      <ol>
        {ranked.map(([seat, { fiance, ledger }]) => {
          const husband = layout.suitors[fiance ?? ""];
          return (
            <li key={seat} class={classes(winners.includes(seat) && "triumphant")}>
              <div class="couple">
                <Cameo seat={seat} /> <Glyph name={husband ? "heart" : "wit"} />
                {husband && <Likeness hat={husband.hat} />}
              </div>
              <h3 class="clipped">{names[seat]}</h3>
              <p>{husband?.ever_after ?? NOVELIST}</p>
              <dl>
                <dt>{husband?.name ?? "No husband"}</dt>
                <dd>{signed(husband?.points ?? 0)}</dd>
                {sources.flatMap((source) => [
                  <dt key={source}>{SOURCES[source]}</dt>,
                  <dd key={`${source} points`}>{ledger[source] ? signed(ledger[source]) : 0}</dd>,
                ])}
                <dt class="total">Points</dt>
                <dd class="total">{view.scores[seat]}</dd>
              </dl>
            </li>
          );
        })}
      </ol>
    </div>
  );
}
