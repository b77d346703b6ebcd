import { Eye, EyeOff, Presentation, Printer, Smartphone } from "lucide-preact";
import { useState } from "preact/hooks";
import type { Console as ConsoleInfo, LessonControls, RegionSecrets } from "../../generated/classroom";
import { messageOf, request, useFetched } from "../../ui/browser/http";
import { served } from "../../ui/browser/root";
import { navigate } from "../../ui/browser/router";
import { Choice } from "../../ui/parts/Choice";
import { ConfirmButton, DialogButton } from "../../ui/parts/Dialog";
import { Logo, Message } from "../../ui/parts/Message";
import { QrCode } from "../../ui/parts/QrCode";
import { toast } from "../../ui/parts/Toasts";
import { useAddresses } from "../../ui/room/addresses";
import { Invite, InviteButton } from "../../ui/room/Invite";
import { Announcer, ClassLines } from "../ClassChat";
import { conditionLetter, useLesson } from "../context";
import { Debrief } from "../debrief/Debrief";
import { TurnClock } from "../TurnClock";
import { ClassSettings } from "./ClassSettings";
import { DisclosureChoice, Exports } from "./Exports";
import { People } from "./People";
import { RosterUpload, StudentList } from "./RosterUpload";
import { headline, TurnControls } from "./TurnControls";

const PHONE_CHECK = {
  waiting: "Waiting for a phone…",
  same_machine: "That was this computer. Only another device shows whether the network lets phones in.",
  passed: "A phone got through. Join with it if you want to play a region.",
};

function PhoneCheck({ controls, onDone }: { controls: LessonControls; onDone: () => void }) {
  const passed = controls.phone_check === "passed";
  return (
    <Message title="First, can a phone get in?">
      <p>
        Campus Wi-Fi often stops devices from reaching each other. In the room itself, scan this with a phone
        on the students' network.
      </p>
      <p class="notice" role="status">
        {PHONE_CHECK[controls.phone_check]}
      </p>
      <button type="button" class={passed ? "button primary" : "button"} onClick={onDone}>
        {passed ? "On to the rehearsal" : "Skip the check"}
      </button>
      <Invite code={useLesson().snapshot.code} path="c" />
    </Message>
  );
}

function HandOver() {
  const { snapshot, hostToken } = useLesson();
  const { best } = useAddresses();
  return (
    <details>
      <summary>Whoever scans this code runs the class. Show it only if this screen is not projected.</summary>
      <QrCode link={`${best}/c/${snapshot.code}/console#host=${hostToken}`} />
    </details>
  );
}

function Islands({ controls, console }: { controls: LessonControls; console: ConsoleInfo }) {
  const { snapshot, hostToken, send } = useLesson();
  const [asked, ask] = useState(false);
  const { code, version, phase } = snapshot;
  const { value } = useFetched<RegionSecrets[]>(
    asked ? `/client/classes/${code}/secrets?at=${version}` : null,
    hostToken,
  );
  const letters = console.settings.conditions.map((_, number) => [number, conditionLetter(number)] as const);
  const condition = (island: number) => {
    const current = console.conditions[island] ?? 0;
    if (phase !== "setup") return <span class="muted">Condition {conditionLetter(current)}</span>;
    return (
      <Choice
        label="Condition"
        value={current}
        options={letters}
        onChange={(chosen) => send({ type: "assign_condition", island, condition: chosen })}
      />
    );
  };
  const secrets = (place: number) => {
    const region = value?.[place];
    const last = region?.accounts.at(-1);
    return (
      region && (
        <p class="secrets">
          {region.points} points.{last && ` Last turn: defense ${last.defense}, road ${last.road}.`}
          {region.draft && ` Draft: defense ${region.draft[0]}, road ${region.draft[1]}.`}
        </p>
      )
    );
  };
  return (
    <>
      <div class="row">
        <h2 class="grow small">Islands</h2>
        {phase !== "setup" && (
          <button type="button" class="button" onClick={() => ask(!asked)}>
            {asked ? <EyeOff aria-hidden /> : <Eye aria-hidden />} {asked ? "Hide secrets" : "Show secrets"}
          </button>
        )}
      </div>
      <People
        controls={controls}
        besideIsland={letters.length > 1 ? condition : undefined}
        besideRegion={asked ? secrets : undefined}
      />
    </>
  );
}

function ClassList({ console }: { console: ConsoleInfo }) {
  const { listed, absent } = console;
  return (
    <div class="row">
      <p class="grow sentence">
        <strong>Class list.</strong>{" "}
        {listed ? `${listed - absent.length} of ${listed} present.` : "Optional: it takes attendance."}
      </p>
      {absent.length > 0 && (
        <DialogButton label="Who is absent" title="Absent">
          <StudentList students={absent} />
        </DialogButton>
      )}
      <DialogButton label={listed ? "Replace the list" : "Upload a list"} title="Class list">
        {(close) => <RosterUpload onDone={close} />}
      </DialogButton>
    </div>
  );
}

export function Console() {
  const { snapshot, hostToken } = useLesson();
  const [checked, setChecked] = useState(false);
  const { code, controls, console, phase, rehearsal } = snapshot;
  if (!controls || !console) return <Message title="This browser no longer runs the class" />;
  if (rehearsal && phase === "setup" && !checked)
    return <PhoneCheck controls={controls} onDone={() => setChecked(true)} />;
  const deleteClass = () =>
    request(`/client/classes/${code}/delete`, { body: "", token: hostToken }).then(
      () => navigate("/"),
      (error) => toast(messageOf(error)),
    );
  return (
    <div class="page console">
      <header class="row">
        <Logo />
        <p class="muted grow console-note">
          {rehearsal ? "Rehearsal console" : "Console"}: not for the room's eyes.
        </p>
        <InviteButton code={code} path="c" />
      </header>
      <main class="stack">
        <section class="card row running" aria-label="The lesson">
          <h1 aria-live="polite">{headline(snapshot)}</h1>
          <TurnClock />
          <span class="grow" />
          <TurnControls controls={controls} />
          {phase === "debrief" && <DisclosureChoice />}
        </section>
        <div class="row">
          <a class="button" href={served(`/c/${code}/projector`)} target="_blank" rel="noreferrer">
            <Presentation aria-hidden /> Open the projector page
          </a>
          <a class="button" href={served(`/c/${code}/handout`)} target="_blank" rel="noreferrer">
            <Printer aria-hidden /> Handout and slips
          </a>
          <DialogButton
            title="Console on your phone"
            label={
              <>
                <Smartphone aria-hidden /> Use my phone
              </>
            }
          >
            <HandOver />
          </DialogButton>
        </div>
        {phase === "debrief" && (
          <div class="card framed">
            <Debrief />
          </div>
        )}
        <details class="card" open={phase === "setup"}>
          <summary>Settings and class list</summary>
          <div class="stack">
            <ClassSettings console={console} />
            <ClassList console={console} />
          </div>
        </details>
        <Islands controls={controls} console={console} />
        <section class="card stack" aria-label="Chat">
          <h2 class="small">Chat between regions</h2>
          <ClassLines withIslands />
          <Announcer />
        </section>
        <section class="card stack" aria-label="Data">
          <h2 class="small">Data</h2>
          <Exports />
          <ConfirmButton
            label="Delete this class"
            warning="The class list, every decision and all chat are erased from the server for good. Export first."
            onConfirm={deleteClass}
          />
        </section>
      </main>
    </div>
  );
}
