import { BookOpen, Printer } from "lucide-preact";
import { useContext } from "preact/hooks";
import type { About, RuleSet } from "../../generated/shell";
import { useFetched } from "../http";
import { TableContext } from "../table/context";
import { DialogButton } from "./Dialog";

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
function PrintLink({ game }: { game: string }) {
  const table = useContext(TableContext)?.snapshot.code;
  return (
    <p>
      <a
        class="button"
        href={`/print?${new URLSearchParams(table ? { table } : { game })}`}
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
  compact,
}: {
  about: About;
  rules?: RuleSet;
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
      <PrintLink game={about.id} />
      <Rulebook game={about.id} edition={rules?.edition} />
    </DialogButton>
  );
}
