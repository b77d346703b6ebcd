/** A finished game with its chart and its moments. The board can be stepped through while they are made. */
import "./review.css";
import { ChartArea, Map as MapIcon } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import type { Moment } from "../../generated/server";
import { useTitle, useWideScreen } from "../../ui/hooks";
import { Message } from "../../ui/parts/Message";
import { Tabs } from "../../ui/parts/Tabs";
import { classes, counted } from "../../ui/words";
import { useGame } from "../clients";
import { Controls, MoveSlider } from "../replay/Controls";
import { type Source, usePlayback } from "../replay/playback";
import { PastBar, PastBoard } from "../replay/Replay";
import { Chart } from "./Chart";
import { Moments } from "./Moments";
import { PlayOn } from "./PlayOn";
import { useReview, type Waiting } from "./waiting";

const ICONS = { Review: ChartArea, Board: MapIcon };
type Panel = keyof typeof ICONS;

function Progress({ progress, ahead, problem, retry }: Waiting) {
  return (
    <div class="review-progress stack">
      <h2>{retry ? "No review" : "Reviewing the game"}</h2>
      {!retry && <progress aria-label="Review" value={progress} />}
      {problem ? (
        <p role="alert" class="problem-text">
          {problem}
        </p>
      ) : (
        <p class="muted">
          {ahead
            ? `Waiting for ${counted(ahead, "other review")}.`
            : "The bots are playing it on from every position, to see when it was won and lost."}
        </p>
      )}
      {retry && (
        <button type="button" class="button" onClick={retry}>
          Try again
        </button>
      )}
    </div>
  );
}

export function Review({ source, onUnreadable }: { source: Source; onUnreadable: (why: string) => void }) {
  const playback = usePlayback(source, onUnreadable);
  const waiting = useReview(source);
  const { review, ownSeat } = waiting;
  const game = useGame(playback?.page.game);
  const wide = useWideScreen();
  const [panel, pick] = useState<Panel>("Review");
  useTitle("Review · Parley");
  const turningPoint = playback && review?.moments[0];
  useEffect(() => {
    if (turningPoint && playback.step === 0) playback.goTo(turningPoint.step - 1);
  }, [turningPoint]);
  if (!playback) return <Message title="Opening the record…" />;
  if (!game) return <Message title="This record's game is not installed, or cannot be loaded" />;

  // It opens just before the move, so that playing on gives another try at it.
  const open = (moment: Moment) => {
    playback.goTo(moment.step - 1);
    pick("Board");
  };
  const chart = review && <Chart review={review} playback={playback} />;
  const playOn = <PlayOn source={source} playback={playback} info={game.info} ownSeat={ownSeat} />;
  const board = (
    <PastBoard playback={playback}>
      {chart}
      <Controls {...playback}>
        {!review && <MoveSlider {...playback} />}
        {playOn}
      </Controls>
    </PastBoard>
  );
  return (
    <div class={classes("game-screen replay review", wide && "wide")}>
      <PastBar playback={playback} what="review" />
      <main>
        {wide && board}
        <div class="side">
          {!wide && panel === "Board" ? (
            board
          ) : (
            // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
            <section class="moments" aria-label="Moments" tabIndex={0}>
              {!wide && chart}
              {!wide && review && playOn}
              {review ? (
                <Moments
                  review={review}
                  names={playback.page.names}
                  ownSeat={ownSeat}
                  step={playback.step}
                  onOpen={open}
                />
              ) : (
                <Progress {...waiting} />
              )}
            </section>
          )}
          {!wide && <Tabs<Panel> icons={ICONS} panels={["Review", "Board"]} current={panel} onPick={pick} />}
        </div>
      </main>
    </div>
  );
}
