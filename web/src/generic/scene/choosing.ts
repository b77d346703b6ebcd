/** Follows a player's taps towards one of her legal moves. */
import type { Move } from "../narrowing";

export interface Choice {
  chosen: string[];
  /** The moves that each id would lead on towards. */
  next: Map<string, Move[]>;
  /** The moves whose taps have all been made. Before any tap, those are the ones that need none. */
  complete: Move[];
  /** The ids with which a move begins, so that a tap on another piece starts again from there. */
  first: Set<string>;
}

export interface Choosing extends Choice {
  blocked: boolean;
  tap: (id: string) => void;
}

/** The taps that the move still needs, or `null` if those so far do not lead to it. */
function tapsLeft({ taps = [], any_order }: Move, chosen: string[]): string[] | null {
  if (!chosen.every((id, place) => (any_order ? taps.includes(id) : taps[place] === id))) return null;
  return any_order ? taps.filter((id) => !chosen.includes(id)) : taps.slice(chosen.length);
}

export function choiceAfter(moves: Move[], chosen: string[]): Choice {
  const choice: Choice = { chosen, next: new Map(), complete: [], first: new Set() };
  for (const move of moves) {
    const offered = (ids: string[]) => (move.any_order ? ids : ids.slice(0, 1));
    const left = tapsLeft(move, chosen);
    for (const id of offered(move.taps ?? [])) choice.first.add(id);
    if (left?.length === 0) choice.complete.push(move);
    for (const id of offered(left ?? [])) choice.next.set(id, [...(choice.next.get(id) ?? []), move]);
  }
  return choice;
}

/** A tap goes on, or takes an earlier tap back, or starts again. */
export function chosenAfterTap(moves: Move[], { chosen, next }: Choice, id: string): string[] {
  if (next.has(id)) return [...chosen, id];
  if (!chosen.includes(id)) return [id];
  const others = chosen.filter((each) => each !== id);
  const isInAnyOrder = moves.some((move) => move.any_order && tapsLeft(move, chosen));
  return isInAnyOrder ? others : chosen.slice(0, chosen.lastIndexOf(id));
}

/** The move that these taps can only mean. */
export function soleMove({ next, complete }: Choice): Move | undefined {
  return next.size === 0 && complete.length === 1 ? complete[0] : undefined;
}

export type TapState = "next" | "chosen" | "spare";

export function tapState(choice: Choice | undefined, id: string | undefined): TapState | undefined {
  if (!choice || !id) return undefined;
  if (choice.next.has(id)) return "next";
  return choice.chosen.includes(id) ? "chosen" : choice.first.has(id) ? "spare" : undefined;
}
