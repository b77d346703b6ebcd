import { ClipboardCheck, Eye, EyeOff, Presentation, Printer, Smartphone } from "lucide-preact";
import { useState } from "preact/hooks";
import type { Console as ConsoleInfo, LessonControls, RegionSecrets } from "../../generated/classroom";
import { served } from "../../ui/browser/root";
import { Choice } from "../../ui/parts/Choice";
import { DialogButton } from "../../ui/parts/Dialog";
import { Logo, Message } from "../../ui/parts/Message";
import { QrCode } from "../../ui/parts/QrCode";
import { useAddresses } from "../../ui/room/addresses";
import { Invite, InviteButton } from "../../ui/room/Invite";
import { counted } from "../../ui/words";
import { Announcer, ClassLines } from "../ClassChat";
import { conditionLetter, secretsOf, useLesson } from "../context";
import { Debrief } from "../debrief/Debrief";
import { TurnClock } from "../TurnClock";
import { useWatching } from "../viewing";
import { Afterwards } from "./Afterwards";
import { Attendance, presentInWords } from "./Attendance";
import { ClassSettings } from "./ClassSettings";
import { DisclosureChoice } from "./Exports";
import { People, SetManyRegions } from "./People";
import { InlandReminder, LedgersButton } from "./paper/Ledgers";
import { RosterUpload } from "./RosterUpload";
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

function Secrets({ secrets: { points, last, draft, slip } }: { secrets: RegionSecrets }) {
  const now = slip ?? draft;
  return (
    <p class="secrets">
      {counted(points, "point")}.{last && ` Last turn: defense ${last.defense}, road ${last.road}.`}
      {now && ` ${slip ? "Slip" : "Draft"}: defense ${now[0]}, road ${now[1]}.`}
    </p>
  );
}

function Islands({ controls, console }: { controls: LessonControls; console: ConsoleInfo }) {
  const { snapshot, send } = useLesson();
  const [asked, ask] = useState(false);
  const { phase } = snapshot;
  useWatching("secrets", asked);
  const letters = console.conditions.map((_, number) => [number, conditionLetter(number)] as const);
  const condition = (island: number) => {
    const current = console.plan.conditions[island] ?? 0;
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
    const known = secretsOf(snapshot, place);
    return known && <Secrets secrets={known} />;
  };
  return (
    <>
      <div class="row">
        <h2 class="grow small sentence">Islands</h2>
        {phase !== "debrief" && <SetManyRegions />}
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
  const { listed, listed_present, others_present } = console;
  return (
    <div class="row">
      <p class="grow sentence">
        <strong>Class list.</strong>{" "}
        {listed ? presentInWords(listed, listed_present, others_present) : "Optional: it takes attendance."}
      </p>
      <DialogButton label={listed ? "Replace the list" : "Upload a list"} title="Class list">
        {(close) => <RosterUpload onDone={close} />}
      </DialogButton>
    </div>
  );
}

export function Console() {
  const { snapshot } = useLesson();
  const [checked, setChecked] = useState(false);
  const { code, name, controls, console, phase, rehearsal } = snapshot;
  if (!controls || !console) return <Message title="This browser no longer runs the class" />;
  if (rehearsal && phase === "setup" && !checked)
    return <PhoneCheck controls={controls} onDone={() => setChecked(true)} />;
  return (
    <div class="page console">
      <header class="row">
        <Logo />
        <p class="muted grow console-note">
          {name && <strong class="class-name">{name}</strong>}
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
        <div class="row console-tools">
          <a class="button" href={served(`/c/${code}/projector`)} target="_blank" rel="noreferrer">
            <Presentation aria-hidden /> Open the projector page
          </a>
          <a class="button" href={served(`/c/${code}/handout`)} target="_blank" rel="noreferrer">
            <Printer aria-hidden /> Handout and slips
          </a>
          <DialogButton
            title="Attendance"
            wide
            label={
              <>
                <ClipboardCheck aria-hidden /> Attendance
              </>
            }
          >
            <Attendance />
          </DialogButton>
          {phase !== "setup" && <LedgersButton />}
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
        {phase !== "debrief" && <InlandReminder />}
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
        <Afterwards plan={console.plan} />
      </main>
    </div>
  );
}
