import { useRef, useState } from "preact/hooks";

/** What the instructor has typed and the server has not taken. */
export interface Typed {
  text: string;
  /** Why it was refused. */
  problem?: string;
}

export interface Typing {
  /** By place. */
  all: Map<number, Typed>;
  set: (place: number, typed: Typed) => void;
  /** Replaces or drops what was sent, unless she has typed on meanwhile. */
  settle: (place: number, sent: Typed, problem: string | null) => void;
}

/** It is kept by turn, so a slip that was being typed during a reveal is there to be sent as a correction. */
export function useTyping(): (turn: number) => Typing {
  const turns = useRef(new Map<number, Map<number, Typed>>()).current;
  const [, redraw] = useState({});
  return (turn) => {
    const all = turns.get(turn) ?? new Map<number, Typed>();
    turns.set(turn, all);
    return {
      all,
      set(place, typed) {
        all.set(place, typed);
        redraw({});
      },
      settle(place, sent, problem) {
        if (all.get(place) !== sent) return;
        if (problem) all.set(place, { text: sent.text, problem });
        else all.delete(place);
        redraw({});
      },
    };
  };
}
