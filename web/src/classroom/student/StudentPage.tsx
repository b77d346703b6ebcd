import { ChartLine, Landmark, MessageCircle } from "lucide-preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { OwnRegion } from "../../generated/classroom";
import { useTurnCall } from "../../ui/browser/senses";
import { Message } from "../../ui/parts/Message";
import { Tabs } from "../../ui/parts/Tabs";
import { toast } from "../../ui/parts/Toasts";
import { useGameInfo } from "../../ui/room/catalog";
import { RulebookButton } from "../../ui/room/Rulebook";
import { classes } from "../../ui/words";
import { Announcement, StudentChat } from "../ClassChat";
import { isAwaited, placeName, useLesson } from "../context";
import { Debrief } from "../debrief/Debrief";
import { JoinRequestList } from "../JoinRequests";
import { TurnClock } from "../TurnClock";
import { useDraft } from "./draft";
import { usePledging } from "./pledge";
import { RegionPanel } from "./RegionPanel";
import { ChoosePlace, SayWho } from "./StudentDoor";

const ICONS = { Region: Landmark, Chat: MessageCircle, Debrief: ChartLine };
type Panel = keyof typeof ICONS;

function useTalkToasts(chatShown: boolean): void {
  const { chat, me } = useLesson().snapshot;
  const [number = 0, , person = null, name, , text] = chat.at(-1) ?? [];
  const heard = useRef(number);
  useEffect(() => {
    if (number <= heard.current) return;
    heard.current = number;
    if (!chatShown && person !== null && person !== me?.id) toast(`${name}: ${text}`, "news");
  });
}

function InRegion({ region }: { region: OwnRegion }) {
  const { snapshot } = useLesson();
  const { phase, turn, paused, closed, is_time_up } = snapshot;
  const draft = useDraft(region); // These are kept here so that they outlast a visit to the chat.
  const pledging = usePledging();
  const about = useGameInfo("frio")?.about;
  const [panel, pick] = useState<Panel>("Region");
  const deciding = phase === "deciding" && !region.final_scores && !closed;
  const needed = isAwaited(snapshot);
  useTalkToasts(panel === "Chat");
  useTurnCall(deciding ? turn : undefined);
  useEffect(() => {
    if (phase === "revealed") pick("Region");
  }, [phase]);
  let status = {
    setup: "Waiting for the instructor",
    deciding: "Ready",
    revealed: "Time to talk",
    debrief: "Debrief",
  }[phase];
  if (region.final_scores && phase !== "debrief") status = "Waiting for the debrief";
  if (deciding && !region.draft?.ready) {
    status = { phones: "Decide with your team", paper: "Hand in your slip", bot: "A bot decides" }[
      region.played_by
    ];
    if (is_time_up && region.played_by === "phones") status = "Time is up";
  }
  if (closed) status = "This class is closed";
  return (
    <div class="student">
      <header class={classes("status", needed && "yours")}>
        <h1 aria-live="polite" class="grow">
          {status}
          {deciding && paused && " (clock paused)"}
        </h1>
        {deciding && <TurnClock />}
        {about && <RulebookButton about={about} compact />}
      </header>
      {draft.tooLate && (
        <div class="banner offline" role="alert">
          <p class="grow">{draft.tooLate}</p>
          <button type="button" class="button" onClick={draft.dismiss}>
            OK
          </button>
        </div>
      )}
      <Announcement />
      <JoinRequestList requests={region.requests} />
      <main class="side">
        {panel === "Region" && <RegionPanel region={region} draft={draft} pledging={pledging} />}
        {panel === "Chat" && <StudentChat />}
        {panel === "Debrief" && <Debrief />}
        <Tabs<Panel>
          icons={ICONS}
          panels={phase === "debrief" ? ["Region", "Debrief", "Chat"] : ["Region", "Chat"]}
          current={panel}
          onPick={pick}
        />
      </main>
    </div>
  );
}

export function StudentPage() {
  const { snapshot, send } = useLesson();
  const { me, region, phase, closed } = snapshot;
  if (region) return <InRegion region={region} />;
  if (closed)
    return (
      <Message title="This class is closed">
        If you were here, ask the instructor to mark you present.
      </Message>
    );
  if (!me) return <SayWho />;
  if (me.request) {
    return (
      <Message title={placeName(me.request.place)}>
        <p class="notice" role="status">
          {phase === "setup" ? "That region plays on paper" : "Play has begun"}, so ask someone in that
          region, or the instructor, to let you in.
        </p>
        {!me.request.returning && (
          <button type="button" class="button" onClick={() => send({ type: "choose_place", place: null })}>
            Choose another region
          </button>
        )}
      </Message>
    );
  }
  return phase === "debrief" ? <Debrief /> : <ChoosePlace me={me} />;
}
