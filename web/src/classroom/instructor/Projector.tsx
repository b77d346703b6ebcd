import "./projector.css";
import { IslandMap, raidNews, roadNews, useIsLive } from "../../games/frio/IslandMap";
import type { IslandInfo, LessonControls } from "../../generated/classroom";
import { ConfirmButton, DialogButton } from "../../ui/parts/Dialog";
import { Invite, InviteButton } from "../../ui/room/Invite";
import { classes, counted } from "../../ui/words";
import { Announcement, Announcer } from "../ClassChat";
import { useLesson } from "../context";
import { Debrief } from "../debrief/Debrief";
import { TurnClock } from "../TurnClock";
import { DisclosureChoice, Exports } from "./Exports";
import { People } from "./People";
import { headline, TurnControls } from "./TurnControls";

const MOST_WITH_LETTERING = 6;

function IslandTile({ island, number, tiny }: { island: IslandInfo; number: number; tiny: boolean }) {
  const { phase, turn } = useLesson().snapshot;
  const { places, latest, over } = island;
  const live = useIsLive(latest);
  const report = latest.at(-1);
  const revealing = phase === "revealed" && report?.turn === turn;
  const deciding = phase === "deciding" && !over;
  const marks = places.map(({ members, bot, ready }) => ({
    caption: phase === "setup" ? counted(members, "student") : bot ? "bot" : "",
    ready: phase === "setup" ? tiny && members > 0 : deciding && (ready || bot),
  }));
  let news = over ? "Finished" : `${marks.filter((mark) => mark.ready).length} of ${places.length} ready`;
  if (phase === "setup")
    news = counted(
      places.reduce((sum, place) => sum + place.members, 0),
      "student",
    );
  if (revealing)
    news = tiny
      ? `Defense ${report.defense}, ${counted(report.parties, "ship")}`
      : `${roadNews(latest)}. ${raidNews(report)}.`;
  return (
    <li class="island-tile">
      <IslandMap history={latest} marks={marks} calm={!revealing} tiny={tiny} />
      <p>
        <b>{tiny ? number : `Island ${number}`}</b>{" "}
        <span
          key={news}
          class={classes(revealing && (report.repelled ? "good" : "bad"), revealing && live && "late")}
        >
          {news}
        </span>
      </p>
    </li>
  );
}

function Archipelago({ beside }: { beside: boolean }) {
  const { islands } = useLesson().snapshot;
  const columns = Math.ceil(Math.sqrt(islands.length * (beside ? 0.5 : 1)));
  const grid = { "--columns": columns, "--rows": Math.ceil(islands.length / columns) };
  return (
    <section class="stage" aria-label="Islands">
      <ul class="frio waters archipelago" style={grid}>
        {islands.map((island, index) => (
          <IslandTile
            key={index}
            island={island}
            number={index + 1}
            tiny={islands.length > MOST_WITH_LETTERING}
          />
        ))}
      </ul>
    </section>
  );
}

function LecternBar({ controls }: { controls: LessonControls }) {
  const { snapshot, send } = useLesson();
  return (
    <footer class="row lesson-controls">
      <TurnControls controls={controls} projected />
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
            {snapshot.phase === "setup" && (
              <ConfirmButton
                label="Even out the teams"
                warning="Students may get another region."
                onConfirm={() => send({ type: "regroup" })}
              />
            )}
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
  const { code, phase, controls } = snapshot;
  return (
    <div class="game-screen wide projector">
      <header class="top-bar">
        <h1 class="table-title">The Isle of Frio</h1>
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
