/** What runs the lesson. All of it is safe to project. */
import { Pause, Play } from "lucide-preact";
import type { ClassSnapshot, LessonControls } from "../../generated/classroom";
import { ConfirmButton, DialogButton } from "../../ui/parts/Dialog";
import { counted } from "../../ui/words";
import { useLesson } from "../context";
import { JoinRequestList } from "../JoinRequests";
import { Slips } from "./Slips";

function readiness({ islands }: ClassSnapshot): [ready: number, all: number] {
  const places = islands
    .flatMap((island) => (island.over ? [] : island.places))
    .filter((place) => !place.bot);
  return [places.filter((place) => place.ready).length, places.length];
}

export function headline(snapshot: ClassSnapshot): string {
  const { phase, turn, paused, islands } = snapshot;
  const [ready, all] = readiness(snapshot);
  const joined = islands.flatMap((island) => island.places).reduce((sum, place) => sum + place.members, 0);
  return {
    setup: `${counted(joined, "student")} in`,
    deciding: `Turn ${turn}${paused ? ", paused" : ""}${all ? `: ${ready} of ${all} ready` : ""}`,
    revealed: `Turn ${turn} revealed`,
    debrief: "Debrief",
  }[phase];
}

function Waiting({ controls }: { controls: LessonControls }) {
  const { send } = useLesson();
  if (!controls.requests.length) return null;
  return (
    <DialogButton
      class="button primary"
      label={`${controls.requests.length} waiting`}
      title="Waiting to be let in"
    >
      {controls.requests.some((request) => !request.returning) && (
        <button type="button" class="button" onClick={() => send({ type: "admit_all" })}>
          Admit all newcomers
        </button>
      )}
      <JoinRequestList requests={controls.requests} />
    </DialogButton>
  );
}

export function TurnControls({ controls, projected }: { controls: LessonControls; projected?: boolean }) {
  const { snapshot, send } = useLesson();
  const { phase, turn, paused, islands } = snapshot;
  const [ready, all] = readiness(snapshot);
  const finished = islands.every((island) => island.over);
  return (
    <>
      {(phase === "setup" || (phase === "revealed" && !finished)) && (
        <button
          key="open"
          type="button"
          class="button primary"
          onClick={() => send({ type: "open_turn", turn: turn + 1 })}
        >
          Open turn {turn + 1}
        </button>
      )}
      {phase === "revealed" &&
        (finished ? (
          <button type="button" class="button primary" onClick={() => send({ type: "debrief" })}>
            Start the debrief
          </button>
        ) : (
          <ConfirmButton
            label="End and debrief"
            warning="Every island stops here, and cannot play on."
            onConfirm={() => send({ type: "debrief" })}
          />
        ))}
      {phase === "deciding" && (
        <>
          {snapshot.milliseconds_left !== null && (
            <>
              <button type="button" class="button" onClick={() => send({ type: "pause", paused: !paused })}>
                {paused ? <Play aria-hidden /> : <Pause aria-hidden />} {paused ? "Resume" : "Pause"}
              </button>
              <button
                type="button"
                class="button"
                onClick={() => send({ type: "extend_clock", seconds: 30 })}
              >
                Add 30 s
              </button>
            </>
          )}
          <DialogButton label="Slips" title={`Slips for turn ${turn}`} wide>
            <Slips masked={projected} />
          </DialogButton>
          {ready === all ? (
            <button type="button" class="button primary" onClick={() => send({ type: "close_turn", turn })}>
              Reveal now
            </button>
          ) : (
            <ConfirmButton
              label="Cut short"
              warning={`Not ready yet: ${counted(all - ready, "region")}. Drafts count as they stand.`}
              onConfirm={() => send({ type: "close_turn", turn })}
            />
          )}
        </>
      )}
      <Waiting controls={controls} />
    </>
  );
}
