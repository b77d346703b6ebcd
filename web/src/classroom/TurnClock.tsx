import { Clock } from "../ui/parts/Clock";
import { useLesson } from "./context";

export function TurnClock() {
  const { snapshot, clockReadAt, online } = useLesson();
  return online ? (
    <Clock left={snapshot.milliseconds_left} since={clockReadAt} paused={snapshot.paused} />
  ) : null;
}
