import { Download, History } from "lucide-preact";
import { hostTokens, seatTokens } from "../../ui/browser/device";
import { download } from "../../ui/browser/http";
import { Link } from "../../ui/browser/router";
import { useTable } from "./context";

export function AfterGame() {
  const { snapshot, send } = useTable();
  const { code, game, records } = snapshot;
  return (
    <div class="row after-game">
      {snapshot.you.hosts && (
        <>
          <button type="button" class="button primary" onClick={() => send({ type: "rematch" })}>
            Rematch
          </button>
          <button type="button" class="button" onClick={() => send({ type: "choose_game", game })}>
            Another game
          </button>
        </>
      )}
      <Link class="button" to={`/t/${code}/replay/${records.length}`}>
        <History aria-hidden /> Step through
      </Link>
      {records.at(-1) && (
        <button
          type="button"
          class="button"
          onClick={() =>
            download(
              `/api/tables/${code}/record?number=${records.length}`,
              hostTokens(code)[0] ?? seatTokens(code).at(-1),
            )
          }
        >
          <Download aria-hidden /> Record
        </button>
      )}
    </div>
  );
}
