import type { Snapshot } from "../../generated/server";
import { Choice } from "../../ui/parts/Choice";
import { Clock } from "../../ui/parts/Clock";
import { duration } from "../../ui/words";
import { useTable } from "./context";

const CLOCKS = [15, 30, 60, 120, 300];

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
      options={[[null, "Off"], ...CLOCKS.map((each) => [each, duration(each)] as const)]}
      onChange={(seconds) => send({ type: "set_clock", seconds })}
    />
  );
}

/** This seat's time, or else the first to run out. */
export function Countdown({ seat }: { seat?: number }) {
  const { snapshot, receivedAt, online } = useTable();
  const running = snapshot.seats.flatMap((each) => each.milliseconds_left ?? []);
  if (!online || !running.length) return null;
  const own = seat === undefined ? null : snapshot.seats[seat]?.milliseconds_left;
  return <Clock left={own ?? Math.min(...running)} since={receivedAt} paused={snapshot.paused} />;
}
