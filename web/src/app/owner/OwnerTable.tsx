import { Download, Trash2 } from "lucide-preact";
import { useState } from "preact/hooks";
import type { ListedGame, ListedTable, Summary } from "../../generated/server";
import { keepHostToken, pathTo } from "../../ui/browser/device";
import { download, messageOf, request, useFetched } from "../../ui/browser/http";
import { navigate } from "../../ui/browser/router";
import { DialogButton } from "../../ui/parts/Dialog";
import { toast } from "../../ui/parts/Toasts";
import { capitalised, counted, listing } from "../../ui/words";
import { GameRow } from "../lists/GameRow";
import { TableRow } from "../lists/TableRow";
import { useGameTitle } from "../lists/titles";

interface Owned {
  table: Summary;
  ownerKey: string;
}

const routeOf = ({ code }: Summary) => `/client/owner/tables/${code}`;

async function takeHostControl({ table, ownerKey }: Owned): Promise<void> {
  const { code } = table;
  try {
    keepHostToken(code, await request<string>(`${routeOf(table)}/host`, { body: "", token: ownerKey }));
    // A table's own page asks whether she also plays.
    navigate(table.kind === "table" ? `/t/${code}` : pathTo(table));
  } catch (error) {
    toast(messageOf(error));
  }
}

function Games({ table, ownerKey }: Owned) {
  const { value, error } = useFetched<ListedGame[]>(`${routeOf(table)}/games`, ownerKey);
  if (!value) return <p role="status">{error ?? "Loading…"}</p>;
  return (
    <ul class="list">
      {value.map((game) => (
        <GameRow
          key={game.number}
          code={table.code}
          game={game}
          onDownload={() => download(`${routeOf(table)}/record?number=${game.number}`, ownerKey)}
        />
      ))}
    </ul>
  );
}

function Exports({ table, ownerKey }: Owned) {
  return ["decisions", "participation"].map((name) => (
    <div key={name} class="row">
      <p class="grow">{capitalised(name)}</p>
      {["csv", "xlsx"].map((form) => (
        <button
          key={form}
          type="button"
          class="button"
          aria-label={`${name} as ${form}`}
          onClick={() => download(`${routeOf(table)}/export/${name}.${form}`, ownerKey)}
        >
          <Download aria-hidden /> {form}
        </button>
      ))}
    </div>
  ));
}

function lostWith({ kind, status, records }: Summary): string[] {
  if (kind !== "table") return ["its class list", "every decision", "its chat"];
  return [
    ...(status === "playing" ? ["the game under way"] : []),
    ...(records.length ? [counted(records.length, "finished game")] : []),
    "its chat",
  ];
}

function Deletion({
  table,
  ownerKey,
  onKept,
  onDeleted,
}: Owned & { onKept: () => void; onDeleted: () => void }) {
  const [busy, setBusy] = useState(false);
  const title = useGameTitle(table.game, table.edition);
  const erase = async () => {
    setBusy(true);
    try {
      await request(`${routeOf(table)}/delete`, { body: "", token: ownerKey });
      toast(`${table.code} was deleted.`, "news");
      onDeleted();
    } catch (error) {
      toast(messageOf(error));
      setBusy(false);
    }
  };
  return (
    <>
      <p>
        <strong>{title}</strong> {table.names.length > 0 && `with ${listing(table.names)}`}
      </p>
      <p>
        This erases the {table.kind} for good, with {listing(lostWith(table))}. Anyone who is there is told.
      </p>
      <div class="row">
        <button type="button" class="button grow" disabled={busy} onClick={onKept}>
          Keep it
        </button>
        <button type="button" class="button danger grow" disabled={busy} onClick={erase}>
          Delete for good
        </button>
      </div>
    </>
  );
}

export function OwnerTable(props: { listed: ListedTable; ownerKey: string; onDeleted: () => void }) {
  const { table } = props.listed;
  const owned = { table, ownerKey: props.ownerKey };
  return (
    <TableRow listed={props.listed}>
      {table.records.length > 0 && (
        <DialogButton
          wide
          label={
            <>
              <Download aria-hidden /> {counted(table.records.length, "game")}
            </>
          }
          title={`Games at ${table.code}`}
        >
          <Games {...owned} />
        </DialogButton>
      )}
      {table.kind !== "table" && (
        <DialogButton
          label={
            <>
              <Download aria-hidden /> Exports
            </>
          }
          title={`Exports of ${table.code}`}
        >
          <Exports {...owned} />
        </DialogButton>
      )}
      <button type="button" class="button" onClick={() => takeHostControl(owned)}>
        Open as host
      </button>
      <DialogButton
        class="icon-button problem-text"
        label={<Trash2 aria-hidden />}
        name={`Delete ${table.code}`}
        title={`Delete ${table.code}?`}
      >
        {(close) => <Deletion {...owned} onKept={close} onDeleted={props.onDeleted} />}
      </DialogButton>
    </TableRow>
  );
}
