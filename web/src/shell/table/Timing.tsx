import { useEffect, useState } from "preact/hooks";
import type { Snapshot } from "../../generated/shell";
import { Choice } from "../parts/Choice";
import { classes } from "../words";
import { useTable } from "./context";

const CLOCKS = [15, 30, 60, 120, 300];
const URGENT_SECONDS = 10;

export function PaceChoice() {
  const { snapshot, send } = useTable();
  return (
    <Choice<Snapshot["pace"]>
      label="Bot speed"
      value={snapshot.pace}
      options={[
        ["slow", "Slow"],
        ["normal", "Normal"],
        ["fast", "Fast"],
        ["instant", "Instant"],
      ]}
      onChange={(pace) => send({ type: "set_pace", pace })}
    />
  );
}

export function ClockChoice() {
  const { snapshot, send } = useTable();
  return (
    <Choice<number | null>
      label="Turn clock"
      value={snapshot.turn_seconds}
      options={[
        [null, "Off"],
        ...CLOCKS.map((each) => [each, each > 60 ? `${each / 60} minutes` : `${each} seconds`] as const),
      ]}
      onChange={(seconds) => send({ type: "set_clock", seconds })}
    />
  );
}

/** This seat's time, or else the first to run out. */
export function Countdown({ seat }: { seat?: number }) {
  const { snapshot, receivedAt, online } = useTable();
  const [, redraw] = useState(0);
  const own = seat === undefined ? null : snapshot.seats[seat]?.milliseconds_left;
  const left = own ?? Math.min(...snapshot.seats.map((each) => each.milliseconds_left ?? Infinity));
  const ticking = left < Infinity && !snapshot.paused;
  useEffect(() => {
    if (!ticking) return;
    const timer = setInterval(() => redraw(performance.now()), 250);
    return () => clearInterval(timer);
  }, [ticking]);
  if (left === Infinity || !online) return null;
  const seconds = Math.max(0, Math.ceil((left - (ticking ? performance.now() - receivedAt : 0)) / 1000));
  return (
    <span role="timer" class={classes("countdown", seconds <= URGENT_SECONDS && "urgent")}>
      {Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, "0")}
    </span>
  );
}
