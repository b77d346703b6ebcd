/** The games that have been finished at this table, and the running tally of wins. */
import { ChartArea, Download, History as HistoryIcon, Trophy } from "lucide-preact";
import type { PastGame } from "../../generated/server";
import { allTokens } from "../../ui/browser/device";
import { download, useFetched } from "../../ui/browser/http";
import { Link } from "../../ui/browser/router";
import { DialogButton } from "../../ui/parts/Dialog";
import { useGameInfo } from "../../ui/room/catalog";
import { counted, verdict } from "../../ui/words";
import { useGameTitle } from "../lists/titles";
import { useTable } from "./context";

/** Games are numbered from 1. */
export function GameLinks({ game, number }: { game: string; number: number }) {
  const { code, records } = useTable().snapshot;
  return (
    <>
      {useGameInfo(game)?.bots.includes("search") && (
        <Link class="button" to={`/t/${code}/review/${number}`}>
          <ChartArea aria-hidden /> Review
        </Link>
      )}
      <Link class="button" to={`/t/${code}/replay/${number}`}>
        <HistoryIcon aria-hidden /> Step through
      </Link>
      {records[number - 1] && (
        <button
          type="button"
          class="button"
          onClick={() => download(`/api/tables/${code}/record?number=${number}`, allTokens(code))}
        >
          <Download aria-hidden /> Record
        </button>
      )}
    </>
  );
}

function Game({ past: { game, edition, names, result }, number }: { past: PastGame; number: number }) {
  const title = useGameTitle(game, edition);
  return (
    <li class="past-game stack">
      <div>
        <h3>
          Game {number}: {title}
        </h3>
        <p>{verdict(names, result.winners)}</p>
        <p class="muted">{names.map((name, seat) => `${name} ${result.scores[seat]}`).join(" · ")}</p>
      </div>
      <div class="row">
        <GameLinks game={game} number={number} />
      </div>
    </li>
  );
}

function History() {
  const { code, records, tally } = useTable().snapshot;
  // The query makes it ask again when another game ends.
  const { value = [], error } = useFetched<PastGame[]>(
    `/client/tables/${code}/history?games=${records.length}`,
  );
  return (
    <>
      <table class="tally">
        <thead>
          <tr>
            <th scope="col">Player</th>
            <th scope="col">Wins</th>
            <th scope="col">Games</th>
          </tr>
        </thead>
        <tbody>
          {tally.map(({ name, wins, games }) => (
            <tr key={name}>
              <th scope="row">{name}</th>
              <td>{wins}</td>
              <td>{games}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {error && <p role="alert">{error}</p>}
      <ol class="list" aria-label="Finished games">
        {value.map((past, index) => <Game key={index} past={past} number={index + 1} />).reverse()}
      </ol>
    </>
  );
}

/** Shows who has won most, and opens the rest. */
export function HistoryButton() {
  const { records, tally } = useTable().snapshot;
  if (!records.length) return null;
  const leaders = tally.filter(({ wins }) => wins > 0).map(({ name, wins }) => `${name} ${wins}`);
  return (
    <DialogButton
      title="Games at this table"
      class="button history-button"
      label={
        <>
          <Trophy aria-hidden />
          <span class="clipped">
            {counted(records.length, "game")} so far{leaders.length > 0 && `: ${leaders.join(", ")}`}
          </span>
        </>
      }
    >
      <History />
    </DialogButton>
  );
}
