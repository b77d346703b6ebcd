import { Bot, Brain, Dices, MoveRight } from "lucide-preact";
import type { Moment, Review } from "../../generated/server";
import { Emblem } from "../../ui/parts/Emblem";
import { classes } from "../../ui/words";
import { percent } from "./Chart";

interface MomentsProps {
  review: Review;
  names: string[];
  ownSeat?: number;
  step: number;
  onOpen: (moment: Moment) => void;
}

/** A moment with a rank is a turning point, and one without is a costly choice. */
function Card({ moment, rank, names, step, onOpen }: MomentsProps & { moment: Moment; rank?: number }) {
  const { kind, subject, before, after } = moment;
  return (
    <li>
      <button
        type="button"
        class="moment"
        aria-current={step === moment.step - 1 || step === moment.step}
        onClick={() => onOpen(moment)}
      >
        <span class="moment-head">
          {rank && <b class="moment-rank">{rank}</b>}
          <Emblem seat={subject} />
          <strong class="clipped">{names[subject]}</strong>
          {rank ? (
            <span class={classes("moment-change", after < before && "fell")}>
              {percent(before)} <MoveRight role="img" aria-label="to" /> {percent(after)}
            </span>
          ) : (
            <span class="moment-change fell">cost {percent(before - after)}</span>
          )}
          <span class={`moment-kind by-${kind}`}>
            {kind === "luck" ? <Dices aria-hidden /> : <Brain aria-hidden />}{" "}
            {kind === "luck" ? "Luck" : "Choice"}
          </span>
        </span>
        <span>
          <span class="muted">Move {moment.step}.</span> {moment.happened} {moment.remark}
        </span>
        {moment.advice && (
          <span class="moment-advice">
            <Bot aria-hidden /> <span>{moment.advice}</span>
          </span>
        )}
      </button>
    </li>
  );
}

export function Moments(props: MomentsProps) {
  const { review, names, ownSeat } = props;
  const isOwn = ({ seat }: Moment) => Number(seat === ownSeat);
  const mistakes = [...review.mistakes].sort((one, other) => isOwn(other) - isOwn(one));
  const judgesChoices = !review.keeps_secrets || review.seat !== null;
  return (
    <>
      <h2>What mattered most</h2>
      <ol class="list">
        {review.moments.map((moment, index) => (
          <Card key={moment.step} {...props} moment={moment} rank={index + 1} />
        ))}
      </ol>
      {!review.moments.length && <p class="muted">No single move changed anyone's chances much.</p>}
      {judgesChoices && <h2>Costliest choices</h2>}
      {judgesChoices && ownSeat !== undefined && !mistakes.some(isOwn) && (
        <p class="muted">Where your chances fell most, the hard bot found nothing clearly better.</p>
      )}
      {judgesChoices && ownSeat === undefined && !mistakes.length && (
        <p class="muted">Where the chances fell most, the hard bot found nothing clearly better.</p>
      )}
      <ul class="list">
        {mistakes.map((moment) => (
          <Card key={moment.step} {...props} moment={moment} />
        ))}
      </ul>
      <p class="muted small-print">
        {!review.keeps_secrets && "The chances are estimates, made with everything face up. "}
        {review.keeps_secrets &&
          (review.seat === null
            ? "This game keeps its secrets, so the chances are guesses from what everyone saw. " +
              "Each player can review her own choices on her own device. "
            : `This game keeps its secrets, so this review goes only by what ${names[review.seat]} knew. ` +
              "Nobody else can open it. ")}
        They suppose that everyone plays on like a normal bot.
      </p>
    </>
  );
}
