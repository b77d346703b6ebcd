import { useEffect, useState } from "preact/hooks";
import type { ListedTable, Summary } from "../../generated/server";
import { keepHostToken, pathTo, recall, remember } from "../../ui/browser/device";
import { messageOf, request, useFetched } from "../../ui/browser/http";
import { Link, navigate, useLinkSecret } from "../../ui/browser/router";
import { LineForm } from "../../ui/parts/LineForm";
import { toast } from "../../ui/parts/Toasts";
import { TableRow } from "./TableRow";

const PAGE = 50;

async function takeHostControl(table: Summary, key: string): Promise<void> {
  const { code } = table;
  try {
    keepHostToken(code, await request<string>(`/client/owner/tables/${code}/host`, { body: "", token: key }));
    // A table's own page asks whether she also plays.
    navigate(table.kind === "table" ? `/t/${code}` : pathTo(table));
  } catch (error) {
    toast(messageOf(error));
  }
}

export function OwnerTables() {
  const [linked] = useLinkSecret("key");
  const [typed, setTyped] = useState<string | null>(null);
  const [offset, setOffset] = useState(0);
  const key = typed ?? linked ?? recall("owner") ?? "";
  const { value: tables, error } = useFetched<ListedTable[]>(
    key ? `/client/owner/tables?offset=${offset}` : null,
    key,
  );
  useEffect(() => {
    if (tables) remember("owner", key);
  }, [tables, key]);
  const tryKey = async (text: string) => {
    setTyped(text.trim());
    return true;
  };
  return (
    <section class="stack" aria-label="Every table">
      <h2>Every table and class on this server</h2>
      {(!key || error) && (
        <>
          <p role="alert">{error}</p>
          <p class="muted">
            The key is in the file owner.key, beside the database that the server names when it starts.
          </p>
          <LineForm label="Owner key" button="Unlock" maxLength={200} onSubmit={tryKey} />
        </>
      )}
      {tables?.length === 0 && <p class="muted">No tables here yet.</p>}
      <ul class="list">
        {tables?.map((listed) => (
          <TableRow key={listed.table.code} listed={listed}>
            {listed.table.records.map((_, index) => (
              <Link key={index} class="button quiet" to={`/t/${listed.table.code}/replay/${index + 1}`}>
                Replay {index + 1}
              </Link>
            ))}
            <button type="button" class="button" onClick={() => takeHostControl(listed.table, key)}>
              Open as host
            </button>
          </TableRow>
        ))}
      </ul>
      <div class="row">
        {offset > 0 && (
          <button type="button" class="button" onClick={() => setOffset(offset - PAGE)}>
            Newer
          </button>
        )}
        {tables?.length === PAGE && (
          <button type="button" class="button" onClick={() => setOffset(offset + PAGE)}>
            Older
          </button>
        )}
      </div>
    </section>
  );
}
