import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { StoryLine } from "../generated/server";

const LONGEST_ANIMATED_JUMP = 6;

export function useMedia(query: string): boolean {
  const media = useMemo(() => matchMedia(query), [query]);
  const [matches, setMatches] = useState(media.matches);
  useLayoutEffect(() => {
    const follow = () => setMatches(media.matches);
    media.addEventListener("change", follow);
    return () => media.removeEventListener("change", follow);
  }, [media]);
  return matches;
}

/** Whether the board fits beside a hand. A large phone held sideways has the width, but not the height. */
export const useWideScreen = () => useMedia("(min-width: 900px) and (min-height: 480px)");

/** Whether something has been so for at least that long. */
export function useLasting(isSo: boolean, milliseconds: number): boolean {
  const [hasLasted, setLasted] = useState(false);
  useEffect(() => {
    if (!isSo) return setLasted(false);
    const timer = setTimeout(() => setLasted(true), milliseconds);
    return () => clearTimeout(timer);
  }, [isSo]);
  return isSo && hasLasted;
}

export function useTitle(title: string): void {
  // An ordinary effect waits for a frame, which a background tab never draws.
  useLayoutEffect(() => {
    document.title = title;
  }, [title]);
}

/** The events between the step last shown and this one. The same array until the step changes. */
export function useFreshEvents(story: StoryLine[], step: number): unknown[] {
  const shown = useRef({ step, events: [] as unknown[] });
  const before = shown.current.step;
  if (step !== before) {
    const lines = step - before > LONGEST_ANIMATED_JUMP ? [] : story;
    const fresh = lines.filter((line) => line.step > before && line.step <= step);
    shown.current = { step, events: fresh.map((line) => line.event) };
  }
  return shown.current.events;
}
