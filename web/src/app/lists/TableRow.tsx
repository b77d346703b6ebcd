import "./lists.css";
import type { ComponentChildren } from "preact";
import type { ListedTable } from "../../generated/server";
import { listing } from "../../ui/words";
import { useGame } from "../clients";
import { useGameTitle } from "./titles";

export const STATUS = { lobby: "In the lobby", playing: "Under way", over: "Finished" };
const when = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

export function Thumbnail({ game, edition }: { game: string; edition: string | null }) {
  const Cover = useGame(game)?.client.Cover;
  return (
    <div class="cover thumbnail" aria-hidden>
      {Cover && <Cover edition={edition ?? undefined} />}
    </div>
  );
}

export function TableRow({ listed, children }: { listed: ListedTable; children: ComponentChildren }) {
  const { table, last_active } = listed;
  const title = useGameTitle(table.game, table.edition);
  return (
    <li class="table-row">
      <Thumbnail game={table.game} edition={table.edition} />
      <div class="grow">
        <strong>
          {table.title || title}
          {table.kind !== "table" && ` (${table.kind})`}
        </strong>{" "}
        {table.names.length > 0 && `with ${listing(table.names)}`}
        <p class="muted">
          <span class="code">{table.code}</span> · {STATUS[table.status]} ·{" "}
          <span class="when">{when.format(last_active * 1000)}</span>
        </p>
      </div>
      <div class="row">{children}</div>
    </li>
  );
}
