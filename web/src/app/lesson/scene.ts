import { useRef } from "preact/hooks";
import type { Frame, Lesson } from "../../generated/server";

/** What a game's board is given for one frame. Only a frame that follows the one before is animated. */
export function useScene({ names, layout, frames }: Lesson, index: number) {
  const frame = frames[index] as Frame;
  const shown = useRef({ index, events: [] as unknown[] });
  if (index !== shown.current.index) {
    const lines = index === shown.current.index + 1 ? frame.lines : [];
    shown.current = { index, events: lines.map(({ event }) => event) };
  }
  const { view, result, to_act } = frame.position;
  const players = names.map((name, seat) => ({
    name,
    isBot: seat !== frame.seat,
    offline: false,
    awaited: to_act.includes(seat),
  }));
  return { frame, board: { view, result, players, layout, events: shown.current.events } };
}
