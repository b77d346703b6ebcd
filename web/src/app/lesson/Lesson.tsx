/** A lesson: the game's own board and hand, showing positions that the server has played from a script. */
import "../table/table.css";
import "./lesson.css";
import { ChevronRight } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Lesson as Script } from "../../generated/server";
import type { GameClient } from "../../sdk/client";
import { useTitle, useWideScreen } from "../../ui/hooks";
import { Message } from "../../ui/parts/Message";
import { toast } from "../../ui/parts/Toasts";
import { classes } from "../../ui/words";
import { useGame } from "../clients";
import { Stage } from "../table/Stage";
import { Coach, Marked } from "./Coach";
import { controlAround, findControls, findSight, isNamed } from "./controls";
import { type Subject, useCourse, useLesson } from "./course";
import { Finish } from "./Finish";
import { useScene } from "./scene";
import { useSpotlight } from "./spotlight";

const ONLY_READING = "There is nothing to do here yet. Press Next.";

interface LessonProps {
  subject: Subject;
  leaveLabel: string;
  onLeave: () => void;
  /** What the last screen offers. */
  afterwards: ComponentChildren;
}

/** The order of an action's fields does not count. */
const spelled = (action: unknown) => JSON.stringify(Object.entries(action as object).sort());

function Course({ script, client, ...props }: LessonProps & { script: Script; client: GameClient }) {
  const { subject, leaveLabel, onLeave, afterwards } = props;
  const { place, goOn, goTo, countTap } = useCourse(subject, script);
  const { frame, board } = useScene(script, place.frame);
  const wide = useWideScreen();
  const game = useRef<HTMLElement>(null);
  const next = useRef<HTMLButtonElement>(null);
  // A hand may keep the function that it was given, from one step to the next.
  const onAction = useRef((_: unknown) => {});
  const act = (action: unknown) => onAction.current(action);
  const [wrong, setWrong] = useState({ step: -1, text: "", tries: 0 });
  const step = script.steps[place.step];
  const tap = place.isWatching ? undefined : step?.taps[place.taps];
  const look = !place.isWatching && !tap && step?.look;
  const wanted = () => (game.current && tap ? findControls(game.current, tap) : []);
  useSpotlight(
    tap || look
      ? {
          key: `${place.step} ${place.taps} ${place.take}`,
          find: () => (game.current && look ? [findSight(game.current, look) ?? []].flat() : wanted()),
          isTapped: Boolean(tap),
          // She may have closed a sheet halfway through the step.
          onLost: () => place.taps && goTo(place.step),
        }
      : null,
  );
  useLayoutEffect(() => {
    setWrong({ step: -1, text: "", tries: 0 });
    if (!document.activeElement?.closest(".coach .icon-button")) next.current?.focus();
  }, [place.step, place.taps]);

  const coach = { done: place.step, count: script.steps.length, leaveLabel, onLeave };
  const onBack = place.step ? () => goTo(place.step - 1) : undefined;
  if (!step) {
    return (
      <div class="game-screen lesson finished">
        <Coach {...coach} title="Lesson complete" mood="right" onBack={onBack} />
        <Finish subject={subject} Cover={client.Cover} tips={script.tips} onAgain={() => goTo(0)}>
          {afterwards}
        </Finish>
      </div>
    );
  }

  const answer = (text: string) => {
    if (game.current?.querySelector("dialog[open]")) toast(text);
    setWrong({ step: place.step, text, tries: wrong.tries + 1 });
  };
  /** Only the lit control is let through. Any other gets an answer, and changes nothing. */
  const check = (event: Event) => {
    const control = controlAround(event.target);
    if (!control || script.free.some((part) => isNamed(control, part))) return;
    if (wanted().some((each) => each.contains(control))) {
      return !step.action && place.taps + 1 === step.taps.length ? goOn() : countTap();
    }
    event.preventDefault();
    event.stopPropagation();
    if (place.isWatching) return;
    const [, reason] = Object.entries(step.why_not).find(([part]) => isNamed(control, part)) ?? [];
    answer(reason ?? (step.wrong || ONLY_READING));
  };
  onAction.current = (action) => {
    if (place.isWatching || !action) return;
    if (step.action && spelled(action) === spelled(step.action)) return goOn();
    goTo(place.step);
    answer(step.wrong);
  };
  const isOver = board.result !== null;
  const isWrong = wrong.step === place.step && !place.isWatching;
  return (
    <div class={classes("game-screen lesson", wide && "wide")}>
      <Coach
        {...coach}
        title={step.title}
        mood={place.isWatching && step.taps.length ? "right" : isWrong ? "wrong" : undefined}
        onBack={onBack}
        onward={
          !step.taps.length && (
            <button
              ref={next}
              type="button"
              class="button primary"
              disabled={place.isWatching}
              onClick={goOn}
            >
              Next <ChevronRight aria-hidden />
            </button>
          )
        }
      >
        <p key={place.step} class={classes("saying", place.isWatching && "faded")}>
          <Marked text={step.say} />
        </p>
        {place.isWatching && <p class="happening">{frame.lines.map(({ text }) => text).join(" ")}</p>}
        {isWrong && (
          <p key={`wrong ${wrong.tries}`} class="correction" role="alert">
            {wrong.text}
          </p>
        )}
      </Coach>
      <main key={place.take} ref={game} onClickCapture={check}>
        {(wide || isOver || step.show === "board") && (
          <Stage client={client} showScores={isOver} board={isOver ? { ...board, view: frame.view } : board}>
            {null}
          </Stage>
        )}
        {!isOver && (wide || step.show === "hand") && (
          <div class="side hand-panel">
            <client.Hand
              key={frame.seat}
              {...board}
              seat={frame.seat}
              view={frame.view}
              tableView={board.view}
              guide={frame.guide}
              legalActions={frame.legal_actions}
              labels={[]}
              prompt={String(place.frame)}
              blocked={place.isWatching}
              act={act}
              actInOneGo={([action]) => act(action)}
              intend={act}
              intended={null}
            />
          </div>
        )}
      </main>
    </div>
  );
}

export function Lesson(props: LessonProps) {
  const game = useGame(props.subject.game);
  const { value, error } = useLesson(props.subject);
  useTitle("Lesson · Parley");
  if (value && game) return <Course {...props} script={value} client={game.client} />;
  return (
    <Message title={error ? "No lesson yet" : "Fetching the lesson…"}>
      {error && <p role="alert">{error}</p>}
      <button type="button" class="button" onClick={props.onLeave}>
        {props.leaveLabel}
      </button>
    </Message>
  );
}
