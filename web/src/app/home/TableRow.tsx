import type { ComponentChildren } from "preact";
import type { ListedTable } from "../../generated/server";
import { listing } from "../../ui/words";
import { useGame } from "../clients";

const STATUS = { lobby: "In the lobby", playing: "Under way", over: "Finished" };
const when = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

export function TableRow({ listed, children }: { listed: ListedTable; children: ComponentChildren }) {
  const { table, last_active } = listed;
  const title = useGame(table.game)?.info.about.title ?? table.game;
  return (
    <li class="table-row">
      <span class="code">{table.code}</span>
      <div class="grow">
        <strong>
          {title}
          {table.kind !== "table" && ` (${table.kind})`}
        </strong>{" "}
        {table.names.length > 0 && `with ${listing(table.names)}`}
        <p class="muted">
          {STATUS[table.status]} · {when.format(last_active * 1000)}
        </p>
      </div>
      <div class="row">{children}</div>
    </li>
  );
}
