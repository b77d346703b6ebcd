import "./replay.css";
import { ChartArea, X } from "lucide-preact";
import { type ComponentChildren, createContext } from "preact";
import { useContext } from "preact/hooks";
import { goBack } from "../../ui/browser/router";
import { useFreshEvents, useMedia, useTitle, useWideScreen } from "../../ui/hooks";
import { IconButton } from "../../ui/parts/IconButton";
import { Message } from "../../ui/parts/Message";
import { classes } from "../../ui/words";
import { useGame } from "../clients";
import { Stage } from "../table/Stage";
import { Story, Ticker } from "../table/Story";
import { Controls, MoveSlider } from "./Controls";
import { type Playback, type Source, usePlayback } from "./playback";

const linesUpTo = ({ page, position }: Playback) => page.story.filter((line) => line.step <= position.step);

export function PastBoard({ playback, children }: { playback: Playback; children: ComponentChildren }) {
  const { page, position } = playback;
  const game = useGame(page.game);
  const events = useFreshEvents(page.story, position.step);
  const { view, result, to_act } = position;
  const players = page.names.map((name, seat) => ({
    name,
    isBot: false,
    offline: false,
    awaited: to_act.includes(seat),
  }));
  if (!game) return null;
  return (
    <Stage
      client={game.client}
      showScores={result !== null}
      board={{ view, result, events, players, layout: page.layout }}
    >
      <Ticker lines={linesUpTo(playback)} />
      {children}
    </Stage>
  );
}

/** What to call the rules, where the page knows better than the record does. */
export const RulesName = createContext<string | undefined>(undefined);

interface BarProps {
  playback: Playback;
  what: "replay" | "review";
  children?: ComponentChildren;
}

export function PastBar({ playback: { page, position }, what, children }: BarProps) {
  return (
    <header class="top-bar">
      <div class="table-title">
        <h1 class="clipped">{useGame(page.game)?.info.about.title}</h1>
        <p class="muted clipped">{useContext(RulesName) ?? page.rule_set.name}</p>
      </div>
      <p class="status" role="status">
        Move {position.step} of {page.steps}
      </p>
      <div class="tools">
        {children}
        <IconButton icon={X} label={`Close the ${what}`} onClick={goBack} />
      </div>
    </header>
  );
}

interface ReplayProps {
  source: Source;
  onUnreadable: (why: string) => void;
  onReview: () => void;
}

export function Replay({ source, onUnreadable, onReview }: ReplayProps) {
  const playback = usePlayback(source, onUnreadable);
  const game = useGame(playback?.page.game);
  const wide = useWideScreen();
  const roomy = useMedia("(min-width: 1300px)");
  useTitle("Replay · Parley");
  if (!playback) return <Message title="Opening the record…" />;
  if (!game) return <Message title="This record's game is not installed, or cannot be loaded" />;
  return (
    <div class={classes("game-screen replay", wide && "wide")}>
      <PastBar playback={playback} what="replay">
        {game.info.bots.includes("search") && (
          <button type="button" class="button quiet" onClick={onReview}>
            <ChartArea aria-hidden /> Review
          </button>
        )}
      </PastBar>
      <main>
        <PastBoard playback={playback}>
          <Controls {...playback}>
            <MoveSlider {...playback} />
          </Controls>
        </PastBoard>
        {roomy && (
          <div class="side">
            <Story lines={linesUpTo(playback)} />
          </div>
        )}
      </main>
    </div>
  );
}
