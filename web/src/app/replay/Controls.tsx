import { ChevronFirst, ChevronLast, ChevronLeft, ChevronRight, Pause, Play, RotateCcw } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { IconButton } from "../../ui/parts/IconButton";

const STEP_MS = 900;

interface ControlProps {
  step: number;
  steps: number;
  goTo: (step: number) => void;
  children?: ComponentChildren;
}

export function Controls({ step, steps, goTo, children }: ControlProps) {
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
      {children}
    </div>
  );
}

export function MoveSlider({ step, steps, goTo }: ControlProps) {
  return (
    <input
      type="range"
      aria-label="Move"
      min={0}
      max={steps}
      value={step}
      onInput={(event) => goTo(event.currentTarget.valueAsNumber)}
    />
  );
}
