import { useEffect, useState } from "preact/hooks";
import { classes } from "../words";

const URGENT_SECONDS = 10;

/** Counts down from the milliseconds that were `left` at the moment `since`. */
export function Clock({ left, since, paused }: { left: number | null; since: number; paused: boolean }) {
  const [, redraw] = useState(0);
  const ticking = left !== null && !paused;
  useEffect(() => {
    if (!ticking) return;
    const timer = setInterval(() => redraw(performance.now()), 250);
    return () => clearInterval(timer);
  }, [ticking]);
  if (left === null) return null;
  const seconds = Math.max(0, Math.ceil((left - (ticking ? performance.now() - since : 0)) / 1000));
  return (
    <span role="timer" class={classes("countdown", seconds <= URGENT_SECONDS && "urgent")}>
      {Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, "0")}
    </span>
  );
}
