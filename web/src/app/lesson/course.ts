/** Where a learner is in a lesson. The device remembers her step, so that a reload loses nothing. */
import { useEffect, useState } from "preact/hooks";
import type { Frame, Lesson } from "../../generated/server";
import { recall, remember } from "../../ui/browser/device";
import { useFetched } from "../../ui/browser/http";

const QUICK_MS = 450;
const MS_PER_LETTER = 14;
const LONGEST_MS = 2600;

export interface Subject {
  game: string;
  edition?: string;
}

/** It is fetched whole, so a lesson that has begun needs no network. */
export const useLesson = ({ game, edition }: Subject) =>
  useFetched<Lesson>(`/client/games/${game}/lesson${edition ? `?edition=${edition}` : ""}`);

/** A move that has more to tell is shown for longer. */
export function timeToWatch({ lines }: Frame): number {
  const letters = lines.reduce((sum, { text }) => sum + text.length, 0);
  return Math.min(LONGEST_MS, QUICK_MS + letters * MS_PER_LETTER);
}

export interface Place {
  /** It equals the number of steps once the lesson is finished. */
  step: number;
  frame: number;
  /** How many of the step's taps have been made. */
  taps: number;
  isWatching: boolean;
  /** It counts the jumps, after each of which the game is drawn afresh. */
  take: number;
}

export function useCourse({ game, edition }: Subject, { steps, frames }: Lesson) {
  const memory = `lesson.${game}.${edition ?? ""}`;
  const startOf = (step: number, take: number): Place => {
    const frame = steps[step]?.first ?? frames.length - 1;
    return { step, frame, taps: 0, isWatching: false, take };
  };
  const [place, setPlace] = useState(() => {
    const left = Number(recall(memory));
    return startOf(steps[left] ? left : 0, 0);
  });
  useEffect(() => remember(memory, String(place.step)), [place.step]);

  const last = steps[place.step]?.last ?? 0;
  const next = () => {
    const following = startOf(place.step + 1, place.take);
    setPlace(following.frame === last ? following : { ...following, take: place.take + 1 });
  };
  const goOn = () =>
    place.frame < last ? setPlace({ ...place, frame: place.frame + 1, isWatching: true }) : next();
  useEffect(() => {
    const frame = frames[place.frame];
    if (!place.isWatching || !frame) return;
    const timer = setTimeout(goOn, timeToWatch(frame));
    return () => clearTimeout(timer);
  }, [place]);
  return {
    place,
    goOn,
    goTo: (step: number) => setPlace(startOf(step, place.take + 1)),
    countTap: () => setPlace((now) => (now.isWatching ? now : { ...now, taps: now.taps + 1 })),
  };
}
