/** A ring of light round one element. It lies over the page, so nothing that scrolls can cut it off. */
import { useLayoutEffect, useRef } from "preact/hooks";

const FOLLOW_MS = 120;
const MARGIN_PX = 4;
const FINGER_PX = 24;
/** A game's animation may hold a control back for a while. */
const LOST_MS = 2500;

function isScrolledAway(target: Element): boolean {
  const { left, top, width, height } = target.getBoundingClientRect();
  const [x, y] = [left + width / 2, top + height / 2];
  return !document.elementsFromPoint(x, y).some((each) => target.contains(each));
}

function place(ring: HTMLElement, target: Element): void {
  // A modal dialog lies above everything outside it.
  const parent = target.closest("dialog") ?? document.body;
  if (ring.parentNode !== parent) parent.append(ring);
  const box = target.getBoundingClientRect();
  const [left, top] = [Math.max(2, box.left - MARGIN_PX), Math.max(2, box.top - MARGIN_PX)];
  const right = Math.min(innerWidth - 2, box.right + MARGIN_PX);
  const bottom = Math.min(innerHeight - 2, box.bottom + MARGIN_PX);
  const style = `left: ${left}px; top: ${top}px; width: ${right - left}px; height: ${bottom - top}px;`;
  if (ring.dataset.style === style) return;
  ring.dataset.style = style;
  ring.classList.toggle("low", bottom > innerHeight - FINGER_PX);
  ring.style.cssText = style;
}

interface Aim {
  /** The ring moves on whenever this changes. */
  key: string;
  /** The first is lit. The keyboard is led to the first that can take it. */
  find: () => Element[];
  isTapped: boolean;
  onLost: () => void;
}

export function useSpotlight(aim: Aim | null): void {
  const latest = useRef(aim);
  latest.current = aim;
  useLayoutEffect(() => {
    if (!aim) return;
    const ring = document.createElement("div");
    ring.className = aim.isTapped ? "spotlight tapped" : "spotlight";
    let lit: Element | undefined;
    let led: Element | undefined;
    let missingMs = 0;
    const follow = () => {
      const found = latest.current?.find() ?? [];
      const [target] = found;
      if (target && target !== lit) {
        target.scrollIntoView({ block: isScrolledAway(target) ? "center" : "nearest" });
      }
      // The keyboard and a screen reader are led along too, once the control can take the focus.
      const control = found.find((each) => each instanceof HTMLElement);
      if (aim.isTapped && control && control !== led && !control.matches(":disabled")) {
        led = control;
        if (!document.activeElement?.closest(".coach .icon-button")) control.focus({ preventScroll: true });
      }
      lit = target;
      if (target) place(ring, target);
      else ring.remove();
      return target;
    };
    follow();
    const timer = setInterval(() => {
      missingMs = follow() ? 0 : missingMs + FOLLOW_MS;
      if (missingMs >= LOST_MS) latest.current?.onLost();
    }, FOLLOW_MS);
    addEventListener("scroll", follow, { capture: true, passive: true });
    return () => {
      clearInterval(timer);
      removeEventListener("scroll", follow, { capture: true });
      ring.remove();
    };
  }, [aim?.key]);
}
