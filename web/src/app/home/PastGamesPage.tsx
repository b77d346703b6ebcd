import { FolderOpen } from "lucide-preact";
import { useState } from "preact/hooks";
import type { Summary } from "../../generated/server";
import { allTokens, pathTo } from "../../ui/browser/device";
import { download, useLoaded } from "../../ui/browser/http";
import { Link } from "../../ui/browser/router";
import { useTitle } from "../../ui/hooks";
import { Logo } from "../../ui/parts/Message";
import { GameRow } from "../lists/GameRow";
import { TableRow } from "../lists/TableRow";
import { hasPage, type Remembered, remembered } from "./remembered";

const day = new Intl.DateTimeFormat(undefined, { dateStyle: "medium" });

const hasPast = ({ records, status }: Summary) => records.length > 0 || status === "over";

function PastTable({ table, last_active, games, has_place }: Remembered) {
  const { code } = table;
  return (
    <section class="stack" aria-label={`Table ${code}`}>
      <header class="row">
        <h2 class="grow muted">
          <span class="code">{code}</span> · {day.format(last_active * 1000)}
        </h2>
        {has_place && (
          <Link class="button quiet" to={pathTo(table)}>
            To the table
          </Link>
        )}
      </header>
      <ul class="list">
        {games.map((game) => (
          <GameRow
            key={game.number}
            code={code}
            game={game}
            onDownload={() => download(`/api/tables/${code}/record?number=${game.number}`, allTokens(code))}
          />
        ))}
      </ul>
    </section>
  );
}

function PastClass(listed: Remembered) {
  return (
    <ul class="list">
      <TableRow listed={listed}>
        <Link class="button" to={pathTo(listed.table)}>
          Open
        </Link>
      </TableRow>
    </ul>
  );
}

/** One page of tables, and the pages before it once they are wanted. */
function PastTables({ page, hasNewer }: { page: number; hasNewer: boolean }) {
  const [wantsOlder, setWantsOlder] = useState(false);
  const { value, error } = useLoaded(() => remembered(page, hasPast), [page]);
  if (!value) return error ? <p role="alert">{error}</p> : <p class="muted">Loading…</p>;
  const shown = value.filter((each) => (each.table.kind === "table" ? each.games.length : each.has_place));
  const hasAny = hasNewer || shown.length > 0;
  const older =
    wantsOlder || !shown.length ? (
      <PastTables page={page + 1} hasNewer={hasAny} />
    ) : (
      <button type="button" class="button" onClick={() => setWantsOlder(true)}>
        Show older games
      </button>
    );
  const nothing = (
    <div class="stack nothing-listed">
      <p>Games that you finish on this device will be here, to step through or download.</p>
      <Link class="button primary" to="/">
        Choose a game
      </Link>
    </div>
  );
  return (
    <>
      {shown.map((each) => {
        const Past = each.table.kind === "table" ? PastTable : PastClass;
        return <Past key={each.table.code} {...each} />;
      })}
      {hasPage(page + 1) ? older : !hasAny && nothing}
    </>
  );
}

export function PastGamesPage() {
  useTitle("Your past games · Parley");
  return (
    <div class="page list-page">
      <header class="row">
        <Logo />
        <Link class="button quiet" to="/replay">
          <FolderOpen aria-hidden /> Open a record
        </Link>
      </header>
      <main class="stack">
        <h1>Your past games</h1>
        <PastTables page={0} hasNewer={false} />
      </main>
    </div>
  );
}
