import "./projector.css";
import type { LessonControls } from "../../generated/classroom";
import { DialogButton } from "../../ui/parts/Dialog";
import { Invite, InviteButton } from "../../ui/room/Invite";
import { Announcement, Announcer } from "../ClassChat";
import { useLesson } from "../context";
import { Debrief } from "../debrief/Debrief";
import { TurnClock } from "../TurnClock";
import { useLookingAt } from "../viewing";
import { Archipelago } from "./Archipelago";
import { EvenOut } from "./EvenOut";
import { DisclosureChoice, Exports } from "./Exports";
import { People, SetManyRegions } from "./People";
import { headline, TurnControls } from "./TurnControls";

function LecternBar({ controls }: { controls: LessonControls }) {
  const { snapshot } = useLesson();
  return (
    <footer class="row lesson-controls">
      <TurnControls controls={controls} />
      {snapshot.phase === "debrief" && (
        <>
          <DisclosureChoice />
          <DialogButton label="Export" title="Export">
            <Exports />
          </DialogButton>
        </>
      )}
      <span class="grow" />
      <DialogButton label="People" title="People" wide>
        {() => (
          <>
            <div class="row">
              {snapshot.phase === "setup" && <EvenOut />}
              <SetManyRegions />
            </div>
            <People controls={controls} />
          </>
        )}
      </DialogButton>
      <DialogButton label="Chat" title="Chat">
        <Announcer />
      </DialogButton>
    </footer>
  );
}

/** Always safe to show: the server sends this page no region's secrets and no island's settings. */
export function Projector() {
  const { snapshot } = useLesson();
  const { code, name, phase, controls, islands } = snapshot;
  useLookingAt(controls ? null : "all");
  if (!islands.length) return null;
  return (
    <div class="game-screen wide projector">
      <header class="top-bar">
        <h1 class="table-title clipped">{name || "The Isle of Frio"}</h1>
        <div class="status">
          <p role="status">{headline(snapshot)}</p>
          <TurnClock />
        </div>
        <div class="tools">
          <InviteButton code={code} path="c" />
        </div>
      </header>
      <Announcement />
      <main>
        {phase === "setup" && <Invite code={code} path="c" />}
        {phase === "debrief" ? <Debrief /> : <Archipelago key="islands" beside={phase === "setup"} />}
      </main>
      {controls && <LecternBar controls={controls} />}
    </div>
  );
}
