import { BookOpen } from "lucide-preact";
import type { About, RuleSet } from "../../generated/shell";
import { useFetched } from "../http";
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
      <Rulebook game={about.id} edition={rules?.edition} />
    </DialogButton>
  );
}
