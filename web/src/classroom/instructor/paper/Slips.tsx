/** The dialog for slips. It belongs to no phase, so nothing that the class does can close it. */
import "./paper.css";
import { useState } from "preact/hooks";
import { Dialog } from "../../../ui/parts/Dialog";
import { toast } from "../../../ui/parts/Toasts";
import { classes, counted, listing } from "../../../ui/words";
import { lastRevealed, missingSlips, placeName, useLesson } from "../../context";
import { TurnClock } from "../../TurnClock";
import { useWatching } from "../../viewing";
import { Corrections } from "./Corrections";
import { handIn, OpenSlips } from "./OpenSlips";
import type { Typing } from "./typing";

export function Slips({ typingFor }: { typingFor: (turn: number) => Typing }) {
  const lesson = useLesson();
  const { snapshot } = lesson;
  const [picked, pick] = useState<number | null>(null);
  useWatching("secrets", picked !== null && snapshot.console !== null);
  if (snapshot.phase === "setup") return null;
  const open = snapshot.phase === "deciding" ? snapshot.turn : null;
  const past = lastRevealed(snapshot);
  const turn = picked === null ? null : Math.max(picked, past);
  const missing = missingSlips(snapshot).length;

  const close = async () => {
    pick(null);
    if (turn === null) return;
    const typing = typingFor(turn);
    if (turn === open)
      await Promise.all([...typing.all.keys()].map((place) => handIn(lesson, typing, place)));
    const unsent = listing([...typing.all.keys()].map(placeName));
    if (unsent) toast(`Not ${turn === open ? "entered" : "corrected"} yet: ${unsent}.`);
  };
  const tab = (number: number, label: string) => (
    <button
      type="button"
      class={classes("button", number === turn && "primary")}
      aria-pressed={number === turn}
      onClick={() => pick(number)}
    >
      {label}
    </button>
  );
  return (
    <>
      <button
        type="button"
        class={classes("button", missing > 0 && "primary")}
        onClick={() => pick(open ?? past)}
      >
        {open ? "Slips" : "Correct a slip"}
      </button>
      {turn !== null && (
        <Dialog
          title={turn === open ? `Slips for turn ${turn}` : `Correct turn ${turn}`}
          wide
          onClose={close}
        >
          {open !== null && (
            <div class="row">
              {past > 0 && tab(open, `Turn ${open}`)}
              {past > 0 && tab(past, `Correct turn ${past}`)}
              <p class="grow sentence" role="status">
                {missing > 0 && `Turn ${open} waits for ${counted(missing, "slip")}.`}
              </p>
              <TurnClock />
            </div>
          )}
          {turn === open ? (
            <OpenSlips typing={typingFor(turn)} />
          ) : (
            <Corrections key={turn} turn={turn} typing={typingFor(turn)} onDone={() => pick(null)} />
          )}
        </Dialog>
      )}
    </>
  );
}
