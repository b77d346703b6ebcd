import { ChartArea, Download, History, Trophy } from "lucide-preact";
import type { ListedGame } from "../../generated/server";
import { Link } from "../../ui/browser/router";
import { useGameInfo } from "../../ui/room/catalog";
import { verdict } from "../../ui/words";
import { Thumbnail } from "./TableRow";
import { useGameTitle } from "./titles";

export function GameRow(props: { code: string; game: ListedGame; onDownload: () => void }) {
  const { number, game, edition, names, result, seats, has_record } = props.game;
  const [seat = -1, ...otherSeats] = seats;
  // A device that was passed round held several seats, so there is no one "you".
  const hasWon = !otherSeats.length && result.winners.includes(seat);
  return (
    <li class="table-row">
      <Thumbnail game={game} edition={edition} />
      <div class="grow">
        <strong>{useGameTitle(game, edition)}</strong>
        {hasWon ? (
          <p class="won">
            <Trophy aria-hidden /> {result.winners.length > 1 ? "You share the win" : "You win"}
          </p>
        ) : (
          <p>{verdict(names, result.winners)}</p>
        )}
        <p class="muted">{names.map((name, each) => `${name}\u00a0${result.scores[each]}`).join(" · ")}</p>
        {!has_record && (
          <p class="muted">Its record holds secrets, and is only for a host who did not play.</p>
        )}
      </div>
      <div class="row">
        {useGameInfo(game)?.bots.includes("search") && (
          <Link class="button" to={`/t/${props.code}/review/${number}`}>
            <ChartArea aria-hidden /> Review
          </Link>
        )}
        <Link class="button" to={`/t/${props.code}/replay/${number}`}>
          <History aria-hidden /> Step through
        </Link>
        {has_record && (
          <button type="button" class="button" onClick={props.onDownload}>
            <Download aria-hidden /> Record
          </button>
        )}
      </div>
    </li>
  );
}
