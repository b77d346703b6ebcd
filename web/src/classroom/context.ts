import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { REGION_NAMES } from "../games/frio/geography";
import type { ClassCommand, ClassSnapshot, IslandInfo, PlaceInfo } from "../generated/classroom";

export const SEATS = REGION_NAMES.length;
export const MOST_ISLANDS = 60;
export const LONGEST_NAME = 60;

export interface Lesson {
  snapshot: ClassSnapshot;
  online: boolean;
  /** `performance.now()` when the clock's reading arrived. */
  clockReadAt: number;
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
export function isAwaited({ phase, region, is_time_up, closed }: ClassSnapshot): boolean {
  if (phase !== "deciding" || is_time_up || closed || region?.played_by !== "phones") return false;
  return !region.final_scores && !region.draft?.ready;
}

/** A region as the projector and the console know it. */
export interface Region extends PlaceInfo {
  place: number;
  island: IslandInfo;
}

export const regionsOf = (islands: IslandInfo[]): Region[] =>
  islands.flatMap((island, number) =>
    island.places.map((info, seat) => ({ ...info, island, place: number * SEATS + seat })),
  );

export const isOnPaper = ({ played_by, had_slip }: Region) => played_by === "paper" || had_slip;

export const missingSlips = ({ phase, islands }: ClassSnapshot) =>
  regionsOf(phase === "deciding" ? islands : []).filter(
    ({ island, played_by, slip }) => played_by === "paper" && !slip && !island.over,
  );

export const lastRevealed = ({ phase, turn }: ClassSnapshot) => (phase === "deciding" ? turn - 1 : turn);

/** Only a console that is watching the secrets has them. */
export const secretsOf = ({ console }: ClassSnapshot, place: number) =>
  console?.secrets?.[islandOf(place) - 1]?.[place % SEATS];

export const islandOf = (place: number) => Math.floor(place / SEATS) + 1;
export const regionOf = (place: number) => REGION_NAMES[place % SEATS] ?? "";
export const placeName = (place: number) => `Island ${islandOf(place)}, ${regionOf(place)}`;
export const conditionLetter = (condition: number) => String.fromCharCode(65 + condition);
