import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { capitalised } from "../../sdk";
import { type TapState, tapState } from "./choosing";
import { useSetting } from "./setting";

/** True inside a part that is itself the next tap, where a piece that is not must let the finger through. */
export const InsideTarget = createContext(false);

export function useTapState(id: string | undefined): TapState | undefined {
  const state = tapState(useSetting().choosing, id);
  return useContext(InsideTarget) && state !== "next" ? undefined : state;
}

/** The button that covers a part while it can be tapped. */
export function Tap({ id, words }: { id: string | undefined; words: string }) {
  const { choosing } = useSetting();
  const state = useTapState(id);
  if (!choosing || !id || !state) return null;
  const [move, ...others] = choosing.next.get(id) ?? [];
  const outcome =
    move && !others.length && move.taps?.length === choosing.chosen.length + 1 ? move.words : "";
  return (
    <button
      type="button"
      class="tap"
      data-tap={id}
      data-state={state}
      aria-label={capitalised(outcome ? `${words}: ${outcome}` : words)}
      aria-pressed={state === "chosen" || undefined}
      title={outcome || undefined}
      disabled={choosing.blocked}
      onClick={() => choosing.tap(id)}
    />
  );
}
