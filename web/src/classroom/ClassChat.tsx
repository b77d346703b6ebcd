import { useEffect, useRef, useState } from "preact/hooks";
import type { ClassLine } from "../generated/classroom";
import { Choice } from "../ui/parts/Choice";
import { Feed } from "../ui/parts/Feed";
import { LineForm } from "../ui/parts/LineForm";
import { MAX_CHAT } from "../ui/room/common";
import { placeName, regionOf, useLesson } from "./context";

export function ClassLines({ withIslands }: { withIslands?: boolean }) {
  const { chat } = useLesson().snapshot;
  const origin = ({ channel, place }: ClassLine) =>
    place === null
      ? ""
      : channel === "region"
        ? " (team only)"
        : ` (${withIslands ? placeName(place) : regionOf(place)})`;
  return (
    <Feed label="Messages">
      {chat.length === 0 && <p class="muted">Nobody has said anything yet.</p>}
      {chat.map((line) => (
        <p key={line.number}>
          <strong>{line.name}</strong>
          <span class="muted">{origin(line)}:</span> {line.text}
        </p>
      ))}
    </Feed>
  );
}

export function StudentChat() {
  const { snapshot, send } = useLesson();
  const [channel, setChannel] = useState<"region" | "island">("region");
  const silenced = !snapshot.chat_on
    ? "Chat is switched off."
    : snapshot.me?.muted && "The instructor has muted you.";
  return (
    <div class="chat">
      <ClassLines />
      <div class="stack">
        {silenced ? (
          <p class="muted">{silenced}</p>
        ) : (
          <>
            {snapshot.regions_may_talk ? (
              <Choice<typeof channel>
                label="To"
                value={channel}
                options={[
                  ["region", "My region only"],
                  ["island", "The whole island"],
                ]}
                onChange={setChannel}
              />
            ) : (
              <p class="muted">Until turn 1 is over, only your region hears you.</p>
            )}
            <LineForm
              label="Message"
              button="Send"
              maxLength={MAX_CHAT}
              onSubmit={(text) => send({ type: "talk", channel, text })}
            />
          </>
        )}
      </div>
    </div>
  );
}

export function Announcer() {
  const { snapshot, send } = useLesson();
  return (
    <>
      <LineForm
        label="Announce to everyone"
        button="Announce"
        maxLength={MAX_CHAT}
        onSubmit={(text) => send({ type: "announce", text })}
      />
      <button
        type="button"
        class="button"
        onClick={() => send({ type: "switch_chat", on: !snapshot.chat_on })}
      >
        Switch chat {snapshot.chat_on ? "off" : "on"}
      </button>
    </>
  );
}

/** The latest announcement, until it is dismissed or a turn is revealed. */
export function Announcement() {
  const { chat, phase, version } = useLesson().snapshot;
  const [dismissed, dismiss] = useState(0);
  const latest = useRef(version);
  latest.current = version;
  useEffect(() => {
    if (phase === "deciding") return () => dismiss(latest.current);
  }, [phase]);
  const line = chat.filter(({ channel }) => channel === "class").at(-1);
  return (
    <div role="status">
      {line && line.number > dismissed && (
        <div class="banner announcement">
          <span class="grow">{line.text}</span>
          <button type="button" class="button" onClick={() => dismiss(line.number)}>
            OK
          </button>
        </div>
      )}
    </div>
  );
}
