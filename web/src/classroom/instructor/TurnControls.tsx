/** What runs the lesson. All of it is safe to project. */
import { Pause, Play } from "lucide-preact";
import type { ClassSnapshot, LessonControls } from "../../generated/classroom";
import { ConfirmButton, DialogButton } from "../../ui/parts/Dialog";
import { counted, listing } from "../../ui/words";
import { islandOf, missingSlips, type Region, regionOf, regionsOf, useLesson } from "../context";
import { JoinRequestList } from "../JoinRequests";
import { PaperPledges } from "./paper/PaperPledges";
import { Slips } from "./paper/Slips";
import { type Typing, useTyping } from "./paper/typing";

const MOST_NAMED = 4;

const inPlay = ({ islands }: ClassSnapshot) => regionsOf(islands).filter(({ island }) => !island.over);

function named(regions: Region[]): string {
  if (regions.length > MOST_NAMED) return counted(regions.length, "region");
  return listing(regions.map(({ place }) => `${regionOf(place)} on island ${islandOf(place)}`));
}

export function headline(snapshot: ClassSnapshot): string {
  const { phase, turn, paused, islands, closed, is_time_up } = snapshot;
  const teams = inPlay(snapshot).filter(({ bot }) => !bot);
  const joined = regionsOf(islands).reduce((sum, region) => sum + region.members, 0);
  const missing = missingSlips(snapshot).length;
  if (closed && phase !== "debrief") return "Closed";
  if (is_time_up)
    return `Turn ${turn}: ${missing ? `waiting for ${counted(missing, "slip")}` : "time is up"}`;
  const ready = teams.length ? `: ${teams.filter((team) => team.ready).length} of ${teams.length} ready` : "";
  return {
    setup: `${counted(joined, "student")} in`,
    deciding: `Turn ${turn}${paused ? ", paused" : ""}${ready}`,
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

function ClockControls() {
  const { snapshot, send } = useLesson();
  const { paused, is_time_up } = snapshot;
  return (
    <>
      <button
        type="button"
        class="button"
        disabled={is_time_up && !paused}
        onClick={() => send({ type: "pause", paused: !paused })}
      >
        {paused ? <Play aria-hidden /> : <Pause aria-hidden />} {paused ? "Resume" : "Pause"}
      </button>
      <button type="button" class="button" onClick={() => send({ type: "extend_clock", seconds: 30 })}>
        Add 30 s
      </button>
    </>
  );
}

/** Asks first if anything would be decided for a team. */
function RevealButton({ typingFor }: { typingFor: (turn: number) => Typing }) {
  const { snapshot, send } = useLesson();
  const { turn, is_time_up } = snapshot;
  const missing = missingSlips(snapshot);
  const drafting = inPlay(snapshot).filter((each) => each.played_by === "phones" && !each.bot && !each.ready);
  const lapsed = inPlay(snapshot).filter((each) => each.played_by === "phones" && each.bot && each.had_slip);
  const warnings = [
    typingFor(turn - 1).all.size > 0 &&
      `You have typed a correction for turn ${turn - 1} and not made it. After this reveal you cannot.`,
    typingFor(turn).all.size > 0 && "You have typed a slip that has not been entered.",
    missing.length > 0 && `No slip yet from ${named(missing)}. Without one, a region spends nothing.`,
    lapsed.length > 0 && `A bot will decide for ${named(lapsed)}, which had a slip last turn.`,
    drafting.length > 0 && !is_time_up && `Not ready yet: ${named(drafting)}. Drafts count as they stand.`,
  ].filter(Boolean);
  const reveal = () => send({ type: "close_turn", turn, without_slips: missing.length > 0 });
  if (warnings.length)
    return <ConfirmButton label="Reveal early" warning={warnings.join(" ")} onConfirm={reveal} />;
  return (
    <button type="button" class="button primary" onClick={reveal}>
      Reveal now
    </button>
  );
}

function BetweenTurns() {
  const { snapshot, send } = useLesson();
  const { phase, turn, islands, closed } = snapshot;
  const debrief = () => send({ type: "debrief" });
  if (islands.every((island) => island.over)) {
    return (
      <button key="debrief" type="button" class="button primary" onClick={debrief}>
        Start the debrief
      </button>
    );
  }
  return (
    <>
      {!closed && (
        <button
          key="open"
          type="button"
          class="button primary"
          onClick={() => send({ type: "open_turn", turn: turn + 1 })}
        >
          Open turn {turn + 1}
        </button>
      )}
      {phase === "revealed" && (
        <ConfirmButton
          label="End and debrief"
          warning="Every island stops here, and cannot play on."
          onConfirm={debrief}
        />
      )}
    </>
  );
}

export function TurnControls({ controls }: { controls: LessonControls }) {
  const { snapshot, send } = useLesson();
  const { phase, closed, milliseconds_left } = snapshot;
  const typingFor = useTyping();
  const deciding = phase === "deciding" && !closed;
  return (
    <>
      {closed && (
        <button type="button" class="button" onClick={() => send({ type: "close_class", closed: false })}>
          Reopen the class
        </button>
      )}
      {(phase === "setup" || phase === "revealed") && <BetweenTurns />}
      {deciding && milliseconds_left !== null && <ClockControls />}
      {deciding && <PaperPledges key={snapshot.turn} />}
      <Slips key="slips" typingFor={typingFor} />
      {deciding && <RevealButton typingFor={typingFor} />}
      <Waiting controls={controls} />
    </>
  );
}
