/** Asks the server for what only some screens show. A new socket starts with none of it, so it is asked again. */
import { useLayoutEffect, useRef } from "preact/hooks";
import type { LookAt, Watch } from "../generated/classroom";
import { useLesson } from "./context";

const watchers = { secrets: 0, attendance: 0 };

/** The console's snapshot holds the topic for as long as any part of the page watches it. */
export function useWatching(topic: Watch["topic"], isWanted = true): void {
  const lesson = useLesson();
  const latest = useRef(lesson);
  latest.current = lesson;
  useLayoutEffect(() => {
    if (!isWanted || !lesson.online) return;
    if (watchers[topic]++ === 0) void lesson.attempt({ type: "watch", topic, on: true });
    return () => {
      if (--watchers[topic] === 0) void latest.current.attempt({ type: "watch", topic, on: false });
    };
  }, [topic, isWanted, lesson.online]);
}

export function useLookingAt(island: LookAt["island"] | null): void {
  const { online, attempt } = useLesson();
  useLayoutEffect(() => {
    if (online && island !== null) void attempt({ type: "look_at", island });
  }, [island, online]);
}
