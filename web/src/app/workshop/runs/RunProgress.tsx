import type { RunInfo } from "../../../generated/workshop";
import { counted } from "../../../ui/words";

function wordsFor({ state, ahead, facts }: RunInfo): string {
  if (state === "cancelling") return "Cancelling, and writing up the games so far…";
  if (state === "queued" && ahead) return `Waiting for ${counted(ahead, "other run")} to finish`;
  return facts.progress.words || "Starting…";
}

export function RunProgress({ run }: { run: RunInfo }) {
  return (
    <div class="waiting">
      <progress aria-label="Progress" value={run.facts.progress.done} />
      <p class="muted">{wordsFor(run)}</p>
    </div>
  );
}
