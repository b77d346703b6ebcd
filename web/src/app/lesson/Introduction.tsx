/** For a shared screen: a lesson's game plays itself on the board, under a few sentences. */
import "./lesson.css";
import { ChevronRight, Pause, Play } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import type { Lesson } from "../../generated/server";
import type { GameClient } from "../../sdk/client";
import { useWideScreen } from "../../ui/hooks";
import { IconButton } from "../../ui/parts/IconButton";
import { Message } from "../../ui/parts/Message";
import { InviteButton } from "../../ui/room/Invite";
import { classes } from "../../ui/words";
import { useGame } from "../clients";
import { useGameTitle } from "../lists/titles";
import { Stage } from "../table/Stage";
import { Coach } from "./Coach";
import { type Subject, useLesson } from "./course";
import { useScene } from "./scene";

const WHOLE_MS = 60_000;
/** The rest of a slide's time is for looking at where the moves have led. */
const PART_FOR_MOVES = 0.65;
const SLOWEST_MOVE_MS = 1300;

interface IntroductionProps {
  subject: Subject;
  code: string;
  onLeave: () => void;
}

function Show({
  lesson,
  client,
  subject,
  code,
  onLeave,
}: IntroductionProps & { lesson: Lesson; client: GameClient }) {
  const slides = lesson.introduction;
  const startOf = (slide: number) => ({ slide, frame: slides[Math.max(0, slide - 1)]?.frame ?? 0 });
  const [{ slide, frame }, setPlace] = useState(startOf(0));
  const [paused, setPaused] = useState(false);
  const { board } = useScene(lesson, frame);
  const wide = useWideScreen();
  const title = useGameTitle(subject.game, subject.edition ?? null);
  const goTo = (to: number) => (slides[to] ? setPlace(startOf(to)) : onLeave());
  useEffect(() => {
    if (paused) return;
    const [slideMs, end] = [WHOLE_MS / slides.length, slides[slide]?.frame ?? 0];
    const moves = end - startOf(slide).frame;
    const moveMs = Math.min(SLOWEST_MOVE_MS, (PART_FOR_MOVES * slideMs) / moves);
    const timer =
      frame < end
        ? setTimeout(() => setPlace({ slide, frame: frame + 1 }), moveMs)
        : setTimeout(() => goTo(slide + 1), slideMs - moves * moveMs);
    return () => clearTimeout(timer);
  }, [slide, frame, paused]);
  return (
    <div class={classes("game-screen lesson introduction", wide && "wide")}>
      <Coach
        title={title}
        done={slide}
        count={slides.length}
        leaveLabel="Back to the table"
        onLeave={onLeave}
        onBack={slide ? () => goTo(slide - 1) : undefined}
        onward={
          <>
            <IconButton
              icon={paused ? Play : Pause}
              label={paused ? "Play" : "Pause"}
              onClick={() => setPaused(!paused)}
            />
            <IconButton icon={ChevronRight} label="On one step" onClick={() => goTo(slide + 1)} />
            <InviteButton code={code} path="t" />
          </>
        }
      >
        <p key={slide} class="saying">
          {slides[slide]?.say}
        </p>
      </Coach>
      <main>
        <Stage client={client} showScores={board.result !== null} board={board}>
          {null}
        </Stage>
      </main>
    </div>
  );
}

export function Introduction(props: IntroductionProps) {
  const game = useGame(props.subject.game);
  const { value, error } = useLesson(props.subject);
  if (value && game) return <Show {...props} lesson={value} client={game.client} />;
  return (
    <Message title={error ? "No introduction yet" : "Fetching the introduction…"}>
      {error && <p role="alert">{error}</p>}
      <button type="button" class="button" onClick={props.onLeave}>
        Back to the table
      </button>
    </Message>
  );
}
