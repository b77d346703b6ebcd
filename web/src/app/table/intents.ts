import { useEffect, useRef, useState } from "preact/hooks";
import { useTable } from "./context";

export interface Intents {
  of: (seat: number) => unknown;
  set: (seat: number, action: unknown) => void;
}

/** Optional moves that wait for their moment, so that nobody has to race the other players' taps. */
export function useIntents(): Intents {
  const { snapshot, online, send } = useTable();
  const [intents, setIntents] = useState<Record<number, unknown>>({});
  const [, retry] = useState(0);
  const attempt = useRef<{ version: number; busy: boolean }>({ version: 0, busy: false });
  const set = (seat: number, action: unknown) => {
    attempt.current.version = 0;
    setIntents((current) => ({ ...current, [seat]: action }));
  };
  useEffect(() => {
    if (snapshot.status === "over" && Object.keys(intents).length) setIntents({});
    if (!online || snapshot.paused || attempt.current.busy || attempt.current.version === snapshot.version)
      return;
    const hand = snapshot.you.hands.find(({ seat, legal_actions }) =>
      legal_actions.some((legal) => JSON.stringify(legal) === JSON.stringify(intents[seat])),
    );
    if (!hand) return;
    attempt.current = { version: snapshot.version, busy: true };
    void send({ type: "move", prompt: hand.prompt, action: intents[hand.seat] }, hand.person, true).then(
      (done) => {
        attempt.current.busy = false;
        if (done) set(hand.seat, null);
        else retry(snapshot.version);
      },
    );
  });
  return { of: (seat) => intents[seat] ?? null, set };
}
