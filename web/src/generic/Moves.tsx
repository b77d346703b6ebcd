import { ChevronLeft, ChevronRight, Lock } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { classes, Emblem, type Player } from "../sdk";
import { type Move, nextQuestion } from "./narrowing";
import { type Field, inWords, label, namesSeats, same } from "./shapes";

const SHORT_WORDS = 8;

interface MovesProps {
  moves: Move[];
  players: Player[];
  awaited: boolean;
  blocked: boolean;
  act: (action: unknown) => void;
}

/** Key it by the prompt, so that each decision starts afresh. */
export function Moves({ moves, players, awaited, blocked, act }: MovesProps) {
  const [answers, setAnswers] = useState<Field[]>([]);
  const [picked, pick] = useState<Move | null>(null);
  const heading = useRef<HTMLHeadingElement>(null);
  // The button that was pressed is gone, so the keyboard's place moves to the new question.
  const pressed = useRef(false);
  useLayoutEffect(() => {
    if (pressed.current) heading.current?.focus();
    pressed.current = true;
  }, [answers, picked]);
  if (!moves.length) return <p class="moves muted">Nothing to decide just now.</p>;

  const fitting = moves.filter(({ action }) => answers.every(([field, value]) => same(action[field], value)));
  const left = fitting.length ? fitting : moves;
  const question = nextQuestion(left);
  // A bare value does not say what it does, so a move that was narrowed down to is shown before it is made.
  const held = picked ?? (answers.length > 0 && left.length === 1 ? left[0] : null);
  const playerAt = ([field, value]: Field) =>
    namesSeats(field) && typeof value === "number" && players[value];
  const worded = (answer: Field) => {
    const [field, value] = answer;
    return field === "type" ? label(String(value)) : (playerAt(answer) || { name: inWords(value) }).name;
  };
  const frame = (title: string, isShort: boolean, buttons: ComponentChildren) => (
    <section class="moves" aria-label="Your moves">
      <header>
        {(held || answers.length > 0) && (
          <button
            type="button"
            class="button quiet"
            onClick={() => (picked ? pick(null) : setAnswers(answers.slice(0, -1)))}
          >
            <ChevronLeft aria-hidden /> Back
          </button>
        )}
        <h2 ref={heading} tabIndex={-1}>
          {title}
        </h2>
      </header>
      <div class={classes("move-buttons", isShort && "short")}>{buttons}</div>
    </section>
  );
  const moveButton = (move: Move) => (
    <button
      key={JSON.stringify(move.action)}
      type="button"
      class="button"
      disabled={blocked}
      onClick={() => (move.sealed ? pick(move) : act(move.action))}
    >
      {move.words}
    </button>
  );

  const trail = answers.map((each) =>
    each[0] === "type" ? worded(each) : `${label(each[0])} ${worded(each)}`,
  );
  if (held) {
    return frame(
      trail.join(" · ") || held.words,
      false,
      <>
        {trail.length > 0 && <p>{held.words}</p>}
        {held.sealed && <p class="muted">It stays secret, and cannot be taken back.</p>}
        <button type="button" class="button primary" disabled={blocked} onClick={() => act(held.action)}>
          {held.sealed && <Lock aria-hidden />} {held.sealed ? "Seal it" : "Do it"}
        </button>
      </>,
    );
  }
  const opening = trail.join(" · ") || (awaited ? "Choose your move" : "You may, if you like");
  if (!question) {
    const isShort = left.every((move) => move.words.length <= SHORT_WORDS);
    return frame(opening, isShort, left.map(moveButton));
  }

  const { field, branches } = question;
  const kind = trail.join(" · ") || label(String(left[0]?.action.type));
  return frame(
    field === "type" ? opening : `${kind}: which ${label(field).toLowerCase()}?`,
    field !== "type" && branches.every(({ value }) => worded([field, value]).length <= SHORT_WORDS),
    branches.map(({ value, moves: [only, ...others] }) => {
      if (only && !others.length && field === "type") return moveButton(only);
      return (
        <button
          key={JSON.stringify(value)}
          type="button"
          class="button"
          onClick={() => setAnswers([...answers, [field, value]])}
        >
          {playerAt([field, value]) && <Emblem seat={Number(value)} />}
          {worded([field, value])}
          {field === "type" && <ChevronRight aria-hidden />}
        </button>
      );
    }),
  );
}
