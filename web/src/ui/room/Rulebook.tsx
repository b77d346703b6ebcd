import { BookOpen, Printer } from "lucide-preact";
import type { About, RuleSet } from "../../generated/server";
import { useFetched } from "../browser/http";
import { served } from "../browser/root";
import { DialogButton } from "../parts/Dialog";

export function RuleSetLine({ rules }: { rules: RuleSet }) {
  return (
    <p>
      <strong>
        {rules.name}
        {rules.changes.length > 0 && "."}
      </strong>{" "}
      {rules.changes.map((change) => `${change}.`).join(" ")}
    </p>
  );
}

function Rulebook({ game, edition }: { game: string; edition?: string | null }) {
  const query = edition ? `?${new URLSearchParams({ edition })}` : "";
  const book = useFetched<string>(`/client/games/${game}/rulebook${query}`);
  if (!book.value) return <p>{book.error ?? "Loading…"}</p>;
  // The server renders the game's own Markdown, with HTML switched off.
  return <article class="rulebook" dangerouslySetInnerHTML={{ __html: book.value }} />;
}

/** At a table, it prints that table's options and content. */
function PrintLink({ game, table }: { game: string; table?: string }) {
  return (
    <p>
      <a
        class="button"
        href={served(`/print?${new URLSearchParams(table ? { table } : { game })}`)}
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
      {rules && <RuleSetLine rules={rules} />}
      <PrintLink game={about.id} table={table} />
      <Rulebook game={about.id} edition={edition} />
    </DialogButton>
  );
}
