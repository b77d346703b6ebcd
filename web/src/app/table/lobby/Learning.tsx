/** A lesson, or the introduction, at a table. The page keeps its socket meanwhile, and so its seat. */

import { GraduationCap, Presentation } from "lucide-preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { recall, remember } from "../../../ui/browser/device";
import { useTurnCall } from "../../../ui/browser/senses";
import { closeOnBack } from "../../../ui/browser/sheets";
import { ArrivingButton } from "../../../ui/parts/ArrivingButton";
import { Dialog } from "../../../ui/parts/Dialog";
import { later } from "../../../ui/parts/later";
import { editionOption } from "../../../ui/room/catalog";
import { RuleSetLine } from "../../../ui/room/Rulebook";
import type { Subject } from "../../lesson/course";
import { useGameTitle } from "../../lists/titles";
import { awaitedSeats, useTable } from "../context";

const Lesson = later(async () => (await import("../../lesson/Lesson")).Lesson);
const Introduction = later(async () => (await import("../../lesson/Introduction")).Introduction);

function useSubject(): Subject & { hasLesson: boolean } {
  const { snapshot, info } = useTable();
  const chosen = snapshot.options[editionOption(info)?.name ?? ""];
  const edition = info.other_editions.find(({ name }) => name === chosen);
  return { game: snapshot.game, edition: edition?.name, hasLesson: (edition ?? info).has_lesson };
}

/** What this device is learning. A lesson outlasts a reload, but the introduction only lasts a minute. */
export function useLearning(): [Subject | null, (subject: Subject | null) => void] {
  const { snapshot, sharedScreen } = useTable();
  const memory = `${snapshot.code}.lesson`;
  const [subject, setSubject] = useState<Subject | null>(() => {
    const [game, edition] = (sharedScreen ? null : recall(memory))?.split(" ") ?? [];
    return game ? { game, edition } : null;
  });
  const learn = (chosen: Subject | null) => {
    if (!sharedScreen) remember(memory, [chosen?.game, chosen?.edition].filter(Boolean).join(" "));
    setSubject(chosen);
  };
  if (subject && sharedScreen && snapshot.status !== "lobby") learn(null);
  return [subject, learn];
}

export function LearnButton({ onLearn }: { onLearn: (subject: Subject) => void }) {
  const { sharedScreen } = useTable();
  const { hasLesson, ...subject } = useSubject();
  const learn = () => onLearn(subject);
  if (!hasLesson) return null;
  return sharedScreen ? (
    <button type="button" class="button content-button" aria-label="One-minute introduction" onClick={learn}>
      <Presentation aria-hidden /> <span>One-minute introduction</span>
    </button>
  ) : (
    <button type="button" class="button" onClick={learn}>
      <GraduationCap aria-hidden /> Teach me while we wait
    </button>
  );
}

/** The real game never replaces the lesson unasked, or a tap that was meant for one would land in the other. */
function RealGameCall({ onLeave }: { onLeave: () => void }) {
  const { snapshot } = useTable();
  const [isPutOff, putOff] = useState(false);
  const awaited = snapshot.you.hands.find(({ seat }) => awaitedSeats(snapshot).includes(seat));
  useTurnCall(awaited?.seat ?? -1);
  const news = awaited ? "The table is waiting for you." : "The game has begun.";
  if (isPutOff) {
    return (
      <div class="banner one-line" role="status">
        {news}
        <ArrivingButton class="button primary" onClick={onLeave}>
          Go to the game
        </ArrivingButton>
      </div>
    );
  }
  return (
    <Dialog title="The game has begun" onClose={() => putOff(true)}>
      <p>{awaited && news} The lesson will be where you left it, on the home page.</p>
      <ArrivingButton class="button primary large" onClick={onLeave}>
        Go to the game
      </ArrivingButton>
      <ArrivingButton class="button" onClick={() => putOff(true)}>
        Finish the lesson first
      </ArrivingButton>
    </Dialog>
  );
}

export function Learning({ subject, onLeave }: { subject: Subject; onLeave: () => void }) {
  const { snapshot, sharedScreen } = useTable();
  const chosen = useSubject();
  const title = useGameTitle(chosen.game, chosen.edition ?? null);
  useLayoutEffect(() => closeOnBack(onLeave), []);
  if (sharedScreen) return <Introduction subject={subject} code={snapshot.code} onLeave={onLeave} />;
  const isOtherGame = chosen.game !== subject.game || chosen.edition !== subject.edition;
  return (
    <>
      {snapshot.status === "playing" && <RealGameCall onLeave={onLeave} />}
      {snapshot.status === "lobby" && isOtherGame && (
        <p class="banner" role="status">
          The table will play {title} instead.
        </p>
      )}
      <Lesson
        key="lesson"
        subject={subject}
        leaveLabel="Back to the table"
        onLeave={onLeave}
        afterwards={
          <>
            {!isOtherGame && snapshot.rule_set.changes.length > 0 && (
              <div class="notice">
                Your table differs from the game as written. <RuleSetLine rules={snapshot.rule_set} />
              </div>
            )}
            <button type="button" class="button primary large" onClick={onLeave}>
              Back to my seat
            </button>
          </>
        }
      />
    </>
  );
}
