import { useState } from "preact/hooks";
import type { ClassLine } from "../generated/classroom";
import { recall, remember } from "../ui/browser/device";
import { Choice } from "../ui/parts/Choice";
import { Feed } from "../ui/parts/Feed";
import { LineForm } from "../ui/parts/LineForm";
import { MAX_CHAT } from "../ui/room/common";
import { placeName, regionOf, useLesson } from "./context";

export function ClassLines({ withIslands }: { withIslands?: boolean }) {
  const { chat } = useLesson().snapshot;
  const origin = (channel: ClassLine[1], place: number | null) =>
    place === null
      ? ""
      : channel === "region"
        ? " (team only)"
        : ` (${withIslands ? placeName(place) : regionOf(place)})`;
  return (
    <Feed label="Messages">
      {chat.length === 0 && <p class="muted">Nobody has said anything yet.</p>}
      {chat.map(([number, channel, , name, place, text]) => (
        <p key={number}>
          <strong>{name}</strong>
          <span class="muted">{origin(channel, place)}:</span> {text}
        </p>
      ))}
    </Feed>
  );
}

export function StudentChat() {
  const { snapshot, send } = useLesson();
  const [channel, setChannel] = useState<"region" | "island">("region");
  const silenced =
    (snapshot.closed && "This class is closed.") ||
    (!snapshot.chat_on && "Chat is switched off.") ||
    (snapshot.me?.muted && "The instructor has muted you.");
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
      {snapshot.announcement && (
        <button type="button" class="button" onClick={() => send({ type: "withdraw_announcement" })}>
          Take the announcement down
        </button>
      )}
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

/** The latest announcement, until a turn is revealed or this device dismisses it. */
export function Announcement() {
  const { code, announcement, me } = useLesson().snapshot;
  const key = `${code}.dismissed.${me ? "student" : "projector"}`;
  const [dismissed, setDismissed] = useState(() => Number(recall(key)));
  const [number = 0, , , , , text] = announcement ?? [];
  const dismiss = () => {
    remember(key, String(number));
    setDismissed(number);
  };
  return (
    <div role="status">
      {number > dismissed && (
        <div class="banner announcement">
          <span class="grow">{text}</span>
          <button type="button" class="button" onClick={dismiss}>
            OK
          </button>
        </div>
      )}
    </div>
  );
}
