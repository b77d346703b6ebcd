import "./replay.css";
import {
  ChevronFirst,
  ChevronLast,
  ChevronLeft,
  ChevronRight,
  Pause,
  Play,
  RotateCcw,
  X,
} from "lucide-preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { Position, ReplayPage } from "../../generated/server";
import { messageOf, request } from "../../ui/browser/http";
import { navigate } from "../../ui/browser/router";
import { useFreshEvents, useMedia, useTitle } from "../../ui/hooks";
import { IconButton } from "../../ui/parts/IconButton";
import { Message } from "../../ui/parts/Message";
import { toast } from "../../ui/parts/Toasts";
import { classes } from "../../ui/words";
import { useGame } from "../clients";
import { Stage } from "../table/Stage";
import { Story, Ticker } from "../table/Story";

const STEP_MS = 900;
const SCRUB_SETTLE_MS = 80;

interface ControlProps {
  step: number;
  steps: number;
  goTo: (step: number) => void;
}

function Controls({ step, steps, goTo }: ControlProps) {
  const [playing, setPlaying] = useState(false);
  const isAtEnd = step >= steps;
  useLayoutEffect(() => {
    if (!playing) return;
    if (isAtEnd) return setPlaying(false);
    const timer = setTimeout(() => goTo(step + 1), STEP_MS);
    return () => clearTimeout(timer);
  }, [playing, step, isAtEnd, goTo]);
  const playOrPause = () => {
    if (isAtEnd) goTo(0);
    setPlaying(!playing);
  };
  return (
    <div class="replay-controls">
      <IconButton icon={ChevronFirst} label="To the start" onClick={() => goTo(0)} />
      <IconButton
        icon={ChevronLeft}
        label="Back one move"
        repeats
        onClick={() => goTo(Math.max(0, step - 1))}
      />
      <IconButton
        icon={playing ? Pause : isAtEnd ? RotateCcw : Play}
        label={playing ? "Pause" : isAtEnd ? "Play from the start" : "Play"}
        onClick={playOrPause}
      />
      <IconButton
        icon={ChevronRight}
        label="On one move"
        repeats
        onClick={() => goTo(Math.min(steps, step + 1))}
      />
      <IconButton icon={ChevronLast} label="To the end" onClick={() => goTo(steps)} />
      <input
        type="range"
        aria-label="Move"
        min={0}
        max={steps}
        value={step}
        onInput={(event) => goTo(event.currentTarget.valueAsNumber)}
      />
    </div>
  );
}

function Viewer({
  page,
  position,
  controls,
}: {
  page: ReplayPage;
  position: Position;
  controls: ControlProps;
}) {
  const game = useGame(page.game);
  const wide = useMedia("(min-width: 900px)");
  const roomy = useMedia("(min-width: 1300px)");
  const events = useFreshEvents(page.story, position.step);
  useTitle("Replay · Parley");
  if (!game) return <Message title="This record's game is not installed, or cannot be loaded" />;
  const { view, result, to_act } = position;
  const lines = page.story.filter((line) => line.step <= position.step);
  const players = page.names.map((name, seat) => ({
    name,
    isBot: false,
    offline: false,
    awaited: to_act.includes(seat),
  }));
  return (
    <div class={classes("game-screen replay", wide && "wide")}>
      <header class="top-bar">
        <div class="table-title">
          <h1 class="clipped">{game.info.about.title}</h1>
          <p class="muted">{page.rule_set.name}</p>
        </div>
        <p class="status" role="status">
          Move {position.step} of {page.steps}
        </p>
        <IconButton
          icon={X}
          label="Close the replay"
          onClick={() => (history.length > 1 ? history.back() : navigate("/"))}
        />
      </header>
      <main>
        <Stage
          client={game.client}
          showScores={result !== null}
          board={{ view, result, events, players, layout: page.layout }}
        >
          <Ticker lines={lines} />
          <Controls {...controls} />
        </Stage>
        {roomy && (
          <div class="side">
            <Story lines={lines} />
          </div>
        )}
      </main>
    </div>
  );
}

interface ReplayProps {
  path: string;
  /** For a record that the server does not have. */
  record?: File;
  onUnreadable: (why: string) => void;
}

/** The server replays the record, a page of positions at a time, since only it knows the rules. */
export function Replay({ path, record, onUnreadable }: ReplayProps) {
  const [step, goTo] = useState(0);
  const [page, setPage] = useState<ReplayPage | null>(null);
  const position = page?.positions.find((each) => each.step === step);
  useEffect(() => {
    if (position) return;
    let wanted = true;
    const load = async () => {
      try {
        const loaded = await request<ReplayPage>(`${path}?step=${step}`, { body: record });
        if (wanted) setPage(loaded);
      } catch (error) {
        if (wanted) (page ? toast : onUnreadable)(messageOf(error));
      }
    };
    const timer = setTimeout(load, SCRUB_SETTLE_MS);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [step, record]);
  const shown = position ?? page?.positions.at(step < (page.positions[0]?.step ?? 0) ? 0 : -1);
  if (!page || !shown) return <Message title="Opening the record…" />;
  return <Viewer page={page} position={shown} controls={{ step, steps: page.steps, goTo }} />;
}
