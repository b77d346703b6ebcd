import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { REGION_NAMES } from "../games/frio/geography";
import type { ClassCommand, ClassSnapshot } from "../generated/classroom";

export const SEATS = REGION_NAMES.length;

export interface Lesson {
  snapshot: ClassSnapshot;
  online: boolean;
  receivedAt: number;
  hostToken?: string;
  /** Shows any refusal, and resolves to whether the command was carried out. */
  send: (command: ClassCommand) => Promise<boolean>;
  /** Shows nothing, and resolves to the reason why the command was not carried out, or to null. */
  attempt: (command: ClassCommand) => Promise<string | null>;
}

export const LessonContext = createContext<Lesson | null>(null);

export function useLesson(): Lesson {
  const lesson = useContext(LessonContext);
  if (!lesson) throw new Error("This component belongs inside a class's page.");
  return lesson;
}

/** Whether this device's region has a turn open that it has not marked ready. */
export function isAwaited({ phase, me }: ClassSnapshot): boolean {
  const region = me?.region;
  return Boolean(phase === "deciding" && region && !region.final_scores && !region.draft?.ready);
}

export const islandOf = (place: number) => Math.floor(place / SEATS) + 1;
export const regionOf = (place: number) => REGION_NAMES[place % SEATS] ?? "";
export const placeName = (place: number) => `Island ${islandOf(place)}, ${regionOf(place)}`;
export const conditionLetter = (condition: number) => String.fromCharCode(65 + condition);
