/** What `games/<id>/Print.tsx` provides. Lengths are in millimetres. */
import type { ComponentChildren, ComponentType } from "preact";
import type { Printout } from "../../generated/server";

export type Size = readonly [width: number, height: number];

/** What every printer reaches on both papers, with room left for a heading. */
export const PAGE: Size = [190, 252];
export const POKER_CARD: Size = [63, 88];
export const MINI_CARD: Size = [41, 63];

export interface Piece {
  /** What to call it if its text does not fit. */
  name: string;
  face: ComponentChildren;
  /** A board's panel has its own. */
  size?: Size;
}

/** Pieces of one size. */
export interface Part {
  name: string;
  size: Size;
  pieces: Piece[];
  /** `cut` pieces share pages. Those of a `board` join up, and a `sheet` is used whole. */
  form: "cut" | "board" | "sheet";
}

export interface Kit {
  /** The class that the game's styles hang on. */
  theme: string;
  Cover: ComponentType;
  /** Names an edition that is ours, and not the designers'. */
  subtitle?: string;
  parts: Part[];
  /** Besides scissors. */
  needs: string[];
  /** Setting up, and whatever the screen would have done: a heading and its text. */
  steps: [string, string][];
  /** Says what this copy lacks, before anyone prints it. */
  warning?: string;
}

export interface Copy<Layout, View = unknown, StandIns = null> extends Printout {
  layout: Layout;
  opening: View;
  stand_ins: StandIns;
}

export const upTo = (count: number) => Array.from({ length: count }, (_, index) => index);
export const span = (low: number, high: number) => upTo(high - low + 1).map((step) => low + step);
export const mm = (length: number) => `${length}mm`;

export function inGroups<T>(items: T[], size: number): T[][] {
  return upTo(Math.ceil(items.length / size)).map((group) => items.slice(group * size, (group + 1) * size));
}

export const cutOut = (name: string, size: Size, pieces: Piece[]): Part => ({
  name,
  size,
  pieces,
  form: "cut",
});

export const alike = (name: string, faces: ComponentChildren[]) => faces.map((face) => ({ name, face }));

export const sheets = (name: string, faces: ComponentChildren[]): Part => ({
  name,
  size: PAGE,
  pieces: alike(name, faces),
  form: "sheet",
});
