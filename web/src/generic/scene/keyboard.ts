/** Lets the arrow keys go from one thing that can be tapped to the next, and keeps the keyboard's place. */
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";

const TARGETS = '.tap[data-state="next"]:enabled, .prompt .move:enabled';
const DIRECTIONS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
/** A step sideways counts this many times as far as a step in the arrow's direction. */
const SIDEWAYS_COST = 3;

function nearest(from: Element, [towardsX, towardsY]: [number, number]): HTMLElement | undefined {
  const here = from.getBoundingClientRect();
  const found = [...document.querySelectorAll<HTMLElement>(".tap:enabled")].flatMap((tap) => {
    const there = tap.getBoundingClientRect();
    const x = there.x + there.width / 2 - here.x - here.width / 2;
    const y = there.y + there.height / 2 - here.y - here.height / 2;
    const ahead = x * towardsX + y * towardsY;
    return ahead > 1 ? [{ tap, cost: ahead + SIDEWAYS_COST * Math.abs(x * towardsY + y * towardsX) }] : [];
  });
  return found.sort((one, other) => one.cost - other.cost)[0]?.tap;
}

/** `moment` changes whenever there are new things to tap. Escape goes back to what was `picked` first. */
export function useKeyboard(moment: string, picked: string | undefined, startAgain: () => void): void {
  const usesKeys = useRef(false);
  const latest = useRef({ picked, startAgain });
  latest.current = { picked, startAgain };
  const dropped = useRef<string | undefined>(undefined);
  useEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      const target = event.target as Element;
      usesKeys.current = Boolean(target.closest(".felt")) && !target.closest("dialog");
      if (!usesKeys.current) return;
      const direction = DIRECTIONS[event.key];
      if (event.key === "Escape") {
        dropped.current = latest.current.picked;
        latest.current.startAgain();
      }
      if (!direction || !target.matches(".tap")) return;
      event.preventDefault();
      nearest(target, direction)?.focus();
    };
    const onPointer = () => {
      usesKeys.current = false;
    };
    addEventListener("keydown", onKey);
    addEventListener("pointerdown", onPointer);
    return () => {
      removeEventListener("keydown", onKey);
      removeEventListener("pointerdown", onPointer);
    };
  }, []);
  useLayoutEffect(() => {
    // On a wide screen the board is drawn apart, a moment after the hand.
    const timer = setTimeout(() => {
      const { activeElement: active, body } = document;
      const isAdrift = active === body || active?.matches('.tap:not([data-state="next"])');
      const back =
        dropped.current && document.querySelector<HTMLElement>(`[data-tap="${CSS.escape(dropped.current)}"]`);
      dropped.current = undefined;
      if (back) back.focus();
      else if (usesKeys.current && isAdrift) document.querySelector<HTMLElement>(TARGETS)?.focus();
    });
    return () => clearTimeout(timer);
  }, [moment]);
}
