import "./board.css";
import { Handshake } from "lucide-preact";
import { classes, counted, Emblem, seatClass } from "../../sdk";
import { wordTalk } from "./deals/words";
import { describe, Grid } from "./Grid";
import { useSelected } from "./selection";
import { IndustryShape } from "./TileArt";
import { Battle, Steps } from "./Turn";
import { type CorporationBoardProps, dollars, signedDollars } from "./types";

function Ledger({ seat, view, players }: { seat: number } & CorporationBoardProps) {
  const { points = 0, income = 0, tiles = 0 } = view.books[seat] ?? {};
  const allies = view.alliances
    .filter((pair) => pair.includes(seat))
    .flat()
    .filter((other) => other !== seat);
  return (
    <li class={classes(seatClass(seat), seat === view.active && "active")} aria-label={players[seat]?.name}>
      <h3>
        <Emblem seat={seat} /> <span class="clipped">{players[seat]?.name}</span>
        {allies.length > 0 && <Handshake role="img" aria-label="allied with" />}
        {allies.map((ally) => (
          <Emblem key={ally} seat={ally} label={players[ally]?.name} />
        ))}
        <b>{points}</b>
      </h3>
      <p>
        <b>{dollars(view.cash[seat] ?? 0)}</b> · {signedDollars(income)} a turn · {counted(tiles, "tile")}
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
      <div class="survey">
        <p class="files" aria-hidden="true">
          {[..."abcdefgh"].map((letter) => (
            <span key={letter}>{letter}</span>
          ))}
        </p>
        <p class="ranks" aria-hidden="true">
          {[..."12345678"].map((number) => (
            <span key={number}>{number}</span>
          ))}
        </p>
        <Grid view={view} layout={layout} players={players} />
      </div>
      <aside>
        <div>
          <h2>
            Round {view.round} of {layout.options.rounds}
          </h2>
          <Steps view={view} />
        </div>
        <ol class="ledgers">
          {players.map((_, seat) => (
            <Ledger key={seat} seat={seat} {...props} />
          ))}
        </ol>
        <Battle view={view} players={players} />
        <p class="bulletin">{tile ? `${selected}: ${describe(tile, players)}.` : <Bulletin {...props} />}</p>
        <ul class="price-list">
          {Object.entries(layout.prices.industries).map(([industry, { cost, points }]) => (
            <li key={industry}>
              <svg viewBox="0 0 24 24" role="img" aria-label={industry}>
                <IndustryShape industry={industry} />
              </svg>
              {dollars(cost)} <b>{points} pts</b>
            </li>
          ))}
        </ul>
      </aside>
    </div>
  );
}
