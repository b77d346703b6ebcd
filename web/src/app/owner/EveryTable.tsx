import { useEffect, useState } from "preact/hooks";
import type { ListedTable } from "../../generated/server";
import { request, useLoaded } from "../../ui/browser/http";
import { served } from "../../ui/browser/root";
import { Link } from "../../ui/browser/router";
import { Choice } from "../../ui/parts/Choice";
import { STATUS } from "../lists/TableRow";
import { OwnerTable } from "./OwnerTable";

const PAGE = 50;
const TYPING_PAUSE_MS = 200;
const FILTERS = Object.entries({ "": "Everything", ...STATUS, class: "Classes" });

interface Wanted {
  search: string;
  only: string;
  offset: number;
}

/** The address holds the search, so that it is still there after a replay. */
function wantedByAddress(): Wanted {
  const query = new URLSearchParams(location.search);
  const [only = ""] = FILTERS.find(([name]) => name === query.get("only")) ?? [];
  return { search: query.get("search") ?? "", only, offset: Math.max(0, Number(query.get("offset")) || 0) };
}

function queryOf(wanted: Wanted): string {
  const given = Object.entries(wanted).filter(([, value]) => value);
  return given.length ? `?${new URLSearchParams(given)}` : "";
}

export function EveryTable({ ownerKey }: { ownerKey: string }) {
  const [wanted, setWanted] = useState(wantedByAddress);
  const [query, setQuery] = useState(queryOf(wanted));
  const [deleted, setDeleted] = useState<string[]>([]);
  useEffect(() => {
    const timer = setTimeout(() => {
      history.replaceState(null, "", served(`/owner${queryOf(wanted)}`));
      setQuery(queryOf(wanted));
    }, TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [wanted]);
  const { value: tables, error } = useLoaded(
    () => request<ListedTable[]>(`/client/owner/tables${query}`, { token: ownerKey }),
    [query, ownerKey, deleted],
  );
  const turnTo = (offset: number) => {
    setWanted({ ...wanted, offset: Math.max(0, offset) });
    scrollTo(0, 0);
  };
  return (
    <>
      <search class="owner-search">
        <label>
          <span>Search</span>
          <input
            type="search"
            placeholder="Code, name, game"
            maxLength={100}
            value={wanted.search}
            onInput={(event) => setWanted({ ...wanted, search: event.currentTarget.value, offset: 0 })}
          />
        </label>
        <Choice
          label="Show"
          value={wanted.only}
          options={FILTERS}
          onChange={(only) => setWanted({ ...wanted, only, offset: 0 })}
        />
      </search>
      {error && <p role="alert">{error}</p>}
      {tables?.length === 0 && (
        <div class="stack nothing-listed" role="status">
          <p>
            {query
              ? "No table or class matches."
              : "Every table and class on this server will be listed here."}
          </p>
          {!query && (
            <Link class="button primary large" to="/">
              Choose a game
            </Link>
          )}
        </div>
      )}
      <ul class="list" aria-label="Tables and classes">
        {tables
          ?.filter(({ table }) => !deleted.includes(table.code))
          .map((listed) => (
            <OwnerTable
              key={listed.table.code}
              listed={listed}
              ownerKey={ownerKey}
              onDeleted={() => setDeleted((earlier) => [...earlier, listed.table.code])}
            />
          ))}
      </ul>
      <div class="row">
        {wanted.offset > 0 && (
          <button type="button" class="button" onClick={() => turnTo(wanted.offset - PAGE)}>
            Newer
          </button>
        )}
        {tables?.length === PAGE && (
          <button type="button" class="button" onClick={() => turnTo(wanted.offset + PAGE)}>
            Older
          </button>
        )}
      </div>
    </>
  );
}
