import "./board.css";
import { Handshake } from "lucide-preact";
import { characterLabel, classes, counted, Emblem, seatClass } from "../../sdk";
import { Skyline } from "./art/Skyline";
import { IndustryIcon } from "./art/Terrain";
import { wordTalk } from "./deals/words";
import { describe, Grid } from "./Grid";
import { useSelected } from "./selection";
import { Battle, Fine, Steps } from "./Turn";
import { type CorporationBoardProps, dollars, owesFine, signedDollars } from "./types";

function Ledger({ seat, view, players }: { seat: number } & CorporationBoardProps) {
  const { points = 0, income = 0, tiles = 0 } = view.books[seat] ?? {};
  const allies = view.alliances
    .filter((pair) => pair.includes(seat))
    .flat()
    .filter((other) => other !== seat);
  const isFined = owesFine(seat, view) || (view.fined === seat && seat === view.active);
  return (
    <li class={classes(seatClass(seat), seat === view.active && "active")} aria-label={players[seat]?.name}>
      <h3>
        <Emblem seat={seat} /> <span class="clipped">{players[seat]?.name}</span>
        <b>{points}</b>
      </h3>
      <p>
        <b>{dollars(view.cash[seat] ?? 0)}</b> <span>{signedDollars(income)} a turn</span>{" "}
        <span class="holding">{counted(tiles, "tile")}</span>
        {isFined && <Fine isDue={owesFine(seat, view)} />}
        {allies.length > 0 && (
          <span class="allies">
            <Handshake role="img" aria-label="allied with" />
            {allies.map((ally) => (
              <Emblem key={ally} seat={ally} label={players[ally]?.name} />
            ))}
          </span>
        )}
      </p>
    </li>
  );
}

function Bulletin({ view, players }: CorporationBoardProps) {
  const talk = view.talks.at(-1);
  if (!talk || talk.turn < view.turn - 1)
    return <>Disease struck {view.last_disease}. Land, buildings and happiness score; cash does not.</>;
  return (
    <>
      {wordTalk(talk, view, players)} {talk.event.says && <q>{talk.event.says}</q>}
    </>
  );
}

export function Board(props: CorporationBoardProps) {
  const { view, layout, players } = props;
  const selected = useSelected();
  const tile = selected && view.tiles[selected];
  return (
    <div class="corporation board">
      <Grid {...props} />
      <aside>
        <div class="city">
          <svg viewBox="0 0 400 210" preserveAspectRatio="xMidYMax meet" aria-hidden="true">
            <Skyline points={view.books.map(({ points }) => points)} />
          </svg>
        </div>
        <div>
          <h2>
            Round {view.round} of {layout.options.rounds}
          </h2>
          <Steps view={view} />
        </div>
        <ol class="ledgers">
          {(layout.options.order_by_lot ? view.order : [...players.keys()]).map((seat) => (
            <Ledger key={seat} seat={seat} {...props} />
          ))}
        </ol>
        <Battle view={view} players={players} />
        <p class="bulletin">{tile ? `${selected}: ${describe(tile, players)}.` : <Bulletin {...props} />}</p>
        <ul class="price-list">
          {Object.entries(layout.prices.industries).map(([industry, { cost, income, points }]) => (
            <li key={industry}>
              <IndustryIcon industry={industry} /> <span class="clipped">{characterLabel(industry)}</span>
              <b>{dollars(cost)}</b> <span>{signedDollars(income)}</span> {points} pts
            </li>
          ))}
        </ul>
      </aside>
    </div>
  );
}
