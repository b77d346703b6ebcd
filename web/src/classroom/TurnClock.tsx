import { Clock } from "../ui/parts/Clock";
import { useLesson } from "./context";

export function TurnClock() {
  const { snapshot, receivedAt, online } = useLesson();
  return online ? (
    <Clock left={snapshot.milliseconds_left} since={receivedAt} paused={snapshot.paused} />
  ) : null;
}
