import { BookOpen, Printer } from "lucide-preact";
import type { About, RuleSet } from "../../generated/server";
import { useFetched } from "../browser/http";
import { served } from "../browser/root";
import { DialogButton } from "../parts/Dialog";
import { editionOption, useGameInfo } from "./catalog";

/** A lobby has room for about this many letters of changes, with Start still in sight. */
const LONGEST_LINE = 240;

function shortened(changes: string[]): string[] {
  const fitting = changes.filter((_, place) => changes.slice(0, place + 1).join(". ").length <= LONGEST_LINE);
  const more = changes.length - fitting.length;
  return more > 1
    ? [...fitting, `The rulebook lists ${more} ${fitting.length ? "more " : ""}changes`]
    : changes;
}

export function ChangeList({ changes, otherwise }: { changes: string[]; otherwise?: string }) {
  if (!changes.length) return otherwise ? <p class="muted">{otherwise}</p> : null;
  return (
    <ul class="change-list">
      {changes.map((change, place) => (
        <li key={place}>{change}.</li>
      ))}
    </ul>
  );
}

export function RuleSetLine({ rules, inFull }: { rules: RuleSet; inFull?: boolean }) {
  const told = inFull ? rules.changes : shortened(rules.changes);
  return (
    <p>
      <strong>
        {rules.name}
        {rules.changes.length > 0 && "."}
      </strong>{" "}
      {told.map((change) => `${change}.`).join(" ")}
    </p>
  );
}

export function RulebookText({ html }: { html: string }) {
  // The server renders the game's own Markdown, with HTML switched off.
  return <article class="rulebook" dangerouslySetInnerHTML={{ __html: html }} />;
}

/** At a table, it has that table's numbers. */
function Rulebook({ game, edition, table }: { game: string; edition?: string | null; table?: string }) {
  const query = edition ? `?${new URLSearchParams({ edition })}` : "";
  const book = useFetched<string>(
    table ? `/client/tables/${table}/rulebook` : `/client/games/${game}/rulebook${query}`,
  );
  return book.value ? <RulebookText html={book.value} /> : <p>{book.error ?? "Loading…"}</p>;
}

/** At a table, it prints that table's options and content. */
function PrintLink({ game, edition, table }: { game: string; edition?: string | null; table?: string }) {
  const info = useGameInfo(game);
  const option = info && editionOption(info);
  const options = JSON.stringify(option && edition ? { [option.name]: edition } : {});
  return (
    <p>
      <a
        class="button"
        href={served(`/print?${new URLSearchParams(table ? { table } : { game, options })}`)}
        target="_blank"
        rel="noopener"
      >
        <Printer aria-hidden /> Print and play
      </a>
    </p>
  );
}

export function RulebookButton({
  about,
  rules,
  edition = rules?.edition,
  table,
  compact,
}: {
  about: About;
  rules?: RuleSet;
  edition?: string | null;
  /** The code of the table at which it is opened, if any. */
  table?: string;
  compact?: boolean;
}) {
  return (
    <DialogButton
      wide
      title="Rulebook"
      name={compact ? "Rules" : undefined}
      class={compact ? "icon-button" : "button quiet"}
      label={
        <>
          <BookOpen aria-hidden /> {!compact && "Rules"}
        </>
      }
    >
      {rules && <RuleSetLine rules={rules} inFull />}
      <PrintLink edition={edition} game={about.id} table={table} />
      <Rulebook game={about.id} edition={edition} table={table} />
    </DialogButton>
  );
}
