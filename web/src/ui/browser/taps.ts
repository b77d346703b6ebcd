/**
 * Makes a double tap count once, on every page.
 *
 * After a tap, an invisible shield covers the place where the tapped control stood, and takes the second tap
 * whatever has appeared there meanwhile. The rest of the screen stays live. On a slow link the screen may change
 * much later, so the shield also goes up whenever the control under the finger changes soon after a tap.
 * A control that is meant to be tapped again and again, such as a plus button, is marked `data-repeats`.
 */

/** The taps of a double tap are up to 300 ms apart, and the second takes a moment itself. */
const SHIELD_MS = 400;
const WATCH_MS = 3000;
/** The second tap may stray this far from the first, even off the edge of a small control. */
const STRAY_PX = 20;

const CONTROLS = "button, a[href], label, summary, select, input";
const REPEATING = "[data-repeats], input:not([type=checkbox], [type=radio], [type=file])";

interface Tap {
  x: number;
  y: number;
  control: Element | null;
  meaning: string;
}

const shield = document.createElement("div");
shield.className = "tap-shield";

let tap: Tap | undefined;
let isRaised = false;
let raisings = 0;
let forgetting: number | undefined;

/** A drawing's tappable parts are not buttons, and are known by their cursor. */
function controlOf(element: Element | undefined): Element | null {
  if (!element) return null;
  return element.closest(CONTROLS) ?? (getComputedStyle(element).cursor === "pointer" ? element : null);
}

function meaningOf(control: Element | null): string {
  return `${control?.getAttribute("aria-label")} ${control?.textContent} ${control?.matches(":disabled")}`;
}

/** A modal dialog makes everything outside it inert, so the shield has to be inside the topmost one. */
function keepOnTop(): void {
  const parent = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  if (shield.parentNode !== parent) parent.append(shield);
}

function lower(): void {
  isRaised = false;
  shield.remove();
}

function raise(): void {
  isRaised = true;
  keepOnTop();
  const raising = ++raisings;
  // A slow phone may take a long time to draw, while the second tap waits. So the time runs from after that.
  const countDown = () => setTimeout(() => raising === raisings && lower(), SHIELD_MS);
  requestAnimationFrame(() => setTimeout(countDown));
}

const watcher = new MutationObserver(() => {
  if (isRaised) keepOnTop();
  if (!tap) return;
  const control = controlOf(document.elementsFromPoint(tap.x, tap.y).find((each) => each !== shield));
  const meaning = meaningOf(control);
  const isSame = control === tap.control && (meaning === tap.meaning || control?.matches(REPEATING));
  if (control && !isSame) raise();
  tap = { ...tap, control, meaning };
});

function noteTap({ target, clientX: x, clientY: y, detail }: MouseEvent): void {
  if (target === shield || detail === 0) return; // A click without a count comes from the keyboard or a script.
  const control = controlOf(target as Element);
  if (!control) return;
  const box = control.getBoundingClientRect();
  const [left, top] = [Math.min(box.left, x - STRAY_PX), Math.min(box.top, y - STRAY_PX)];
  const [right, bottom] = [Math.max(box.right, x + STRAY_PX), Math.max(box.bottom, y + STRAY_PX)];
  shield.style.cssText = `left: ${left}px; top: ${top}px; width: ${right - left}px; height: ${bottom - top}px`;
  tap = { x, y, control, meaning: meaningOf(control) };
  if ((target as Element).matches(REPEATING) || control.matches(REPEATING)) lower();
  else raise();
  watcher.observe(document.body, { subtree: true, childList: true, characterData: true, attributes: true });
  clearTimeout(forgetting);
  forgetting = setTimeout(() => {
    tap = undefined;
    if (!isRaised) watcher.disconnect();
  }, WATCH_MS);
}

/** A key that is held down would press one button after another. */
function ignoreHeldEnter(event: KeyboardEvent): void {
  const isHeld = event.repeat && event.key === "Enter";
  if (isHeld && !(event.target as Element).matches("[data-repeats]")) event.preventDefault();
}

export function guardTaps(): void {
  addEventListener("click", noteTap, { capture: true });
  addEventListener("keydown", ignoreHeldEnter, { capture: true });
  // The shield stays while a finger is on it, and so takes a third tap as well. It leaves the focus alone.
  shield.addEventListener("pointerdown", raise);
  shield.addEventListener("mousedown", (event) => event.preventDefault());
}
