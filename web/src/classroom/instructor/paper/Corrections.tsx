/** The slips of the turn that was revealed last. Changes are sent together, since the class is told of them. */
import { useState } from "preact/hooks";
import type { Correction } from "../../../generated/classroom";
import { toast } from "../../../ui/parts/Toasts";
import { counted } from "../../../ui/words";
import { type Region, secretsOf, useLesson } from "../../context";
import { SlipBox, SlipGrid } from "./SlipGrid";
import { type Amounts, inWords, readSlip, UNREADABLE } from "./slipText";
import type { Typing } from "./typing";

function PastSlip({ region: { place, had_slip }, typing }: { region: Region; typing: Typing }) {
  const last = secretsOf(useLesson().snapshot, place)?.last;
  const stored: Amounts | null = had_slip && last ? [last.defense, last.road] : null;
  const typed = typing.all.get(place);
  const amounts = typed && readSlip(typed.text);
  let note = had_slip ? (stored ? inWords(stored) : "A slip counted") : "No slip counted";
  if (typed && !typed.text.trim()) note = "To be withdrawn";
  else if (amounts) note = stored ? `Was ${stored.join(" ")}` : "To be corrected";
  const leave = () => {
    if (!typed) return;
    const isEmpty = !typed.text.trim();
    if (isEmpty ? !had_slip : amounts && amounts.join() === stored?.join()) typing.settle(place, typed, null);
    else if (!isEmpty && !amounts) typing.settle(place, typed, UNREADABLE);
  };
  return (
    <SlipBox
      place={place}
      text={typed?.text ?? stored?.join(" ") ?? ""}
      note={typed?.problem === UNREADABLE ? UNREADABLE : note}
      state={typed?.problem === UNREADABLE ? "refused" : typed ? "changed" : had_slip ? "entered" : undefined}
      onType={(text) => typing.set(place, { text })}
      onLeave={leave}
      onWithdraw={had_slip ? () => typing.set(place, { text: "" }) : undefined}
    />
  );
}

export function Corrections({ turn, typing, onDone }: { turn: number; typing: Typing; onDone: () => void }) {
  const { attempt } = useLesson();
  const [problem, setProblem] = useState<string | null>(null);
  const changes = [...typing.all];
  const isReadable = changes.every(([, { text }]) => !text.trim() || readSlip(text));
  const discard = () => {
    for (const [place, typed] of changes) typing.settle(place, typed, null);
    setProblem(null);
  };
  const correct = async () => {
    const slips = changes.map(([place, { text }]): Correction => [place, readSlip(text)]);
    const refusal = await attempt({ type: "correct_slips", turn, slips });
    if (refusal) return setProblem(refusal);
    discard();
    onDone();
    toast(`Turn ${turn} is corrected, and the class has been told.`, "news");
  };
  return (
    <>
      <p class="muted">
        Turn {turn} has been revealed. Type what a slip should have said, as defense and then road. Its island
        plays the turn again against the same ships. The class is told which island, but not which region.
      </p>
      <SlipGrid
        isPlaying={(island) => island.latest.at(-1)?.turn === turn}
        isExpected={({ place, played_by, had_slip }) =>
          played_by === "paper" || had_slip || typing.all.has(place)
        }
        box={(region) => <PastSlip key={region.place} region={region} typing={typing} />}
      />
      <footer class="row dialog-footer">
        <p role="alert" class="problem-text grow sentence">
          {problem}
        </p>
        {changes.length > 0 && (
          <button type="button" class="button" onClick={discard}>
            Discard
          </button>
        )}
        <button
          type="button"
          class="button primary"
          disabled={!changes.length || !isReadable}
          onClick={correct}
        >
          {changes.length ? `Correct ${counted(changes.length, "slip")}` : "Correct"}
        </button>
      </footer>
    </>
  );
}
