/**
 * Makes a double tap count once, on every page.
 *
 * After a tap, an invisible shield covers the place where the tapped control stood, and takes the second tap
 * whatever has appeared there meanwhile. The rest of the screen stays live. On a slow link the screen may change
 * much later, so the shield also goes up whenever the control under the last tap changes. If that finger has
 * been tapping impatiently, the shield shows itself, and stays until the finger has rested.
 * A control that is meant to be tapped again and again, such as a plus button, is marked `data-repeats`.
 */

/** The taps of a double tap are up to 300 ms apart, and a slow one takes longer. */
const SHIELD_MS = 500;
const REST_MS = 1500;
/** The second tap may stray this far from the first, even off the edge of a small control. */
const STRAY_PX = 20;

const CONTROLS = "button, a[href], label, summary, select, input";
const REPEATING = "[data-repeats], input:not([type=checkbox], [type=radio], [type=file])";

interface Tap {
  x: number;
  y: number;
  control: Element | null;
  meaning: string;
  /** Whether the control under the finger has changed since the tap. */
  isAnswered: boolean;
}

const shield = document.createElement("div");
shield.className = "tap-shield";

let tap: Tap | undefined;
let isRaised = false;
let raisings = 0;
let lastImpatientTap = Number.NEGATIVE_INFINITY;

/** A drawing's tappable parts are not buttons, and are known by their cursor. */
function controlOf(element: Element | undefined): Element | null {
  if (!element) return null;
  return element.closest(CONTROLS) ?? (getComputedStyle(element).cursor === "pointer" ? element : null);
}

function controlAt(x: number, y: number): Element | null {
  return controlOf(document.elementsFromPoint(x, y).find((each) => each !== shield));
}

function meaningOf(control: Element | null): string {
  const attributes = ["aria-label", "aria-pressed", "disabled"].map((name) => control?.getAttribute(name));
  return JSON.stringify([control?.textContent, ...attributes]);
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

function raise(untilRested: boolean): void {
  const raising = ++raisings;
  isRaised = true;
  if (shield.classList.contains("shown") !== untilRested) shield.classList.toggle("shown");
  keepOnTop();
  // A slow phone may take a long time to draw, while the second tap waits. So the time runs from after that.
  const countDown = () =>
    setTimeout(() => raising === raisings && lower(), untilRested ? REST_MS : SHIELD_MS);
  requestAnimationFrame(() => setTimeout(countDown));
}

function noteChange(): void {
  if (isRaised) keepOnTop();
  if (!tap) return;
  const control = controlAt(tap.x, tap.y);
  const meaning = meaningOf(control);
  if (control === tap.control && (meaning === tap.meaning || control?.matches(REPEATING))) return;
  tap = { ...tap, control, meaning, isAnswered: true };
  if (control && !control.matches(":disabled")) raise(performance.now() - lastImpatientTap < REST_MS);
}

/** A finger is impatient if it comes down again on a control that has not answered, or that is busy. */
function notePress({ target, clientX: x, clientY: y }: PointerEvent): void {
  if (target === shield) {
    raise(shield.classList.contains("shown"));
    return;
  }
  const control = controlAt(x, y);
  if (!tap || !control || control !== tap.control || control.matches(REPEATING)) return;
  if (!tap.isAnswered || control.matches(":disabled")) lastImpatientTap = performance.now();
}

function noteTap({ target, clientX: x, clientY: y, detail }: MouseEvent): void {
  if (target === shield || detail === 0) return; // A click without a count comes from the keyboard or a script.
  const control = controlOf(target as Element);
  if (control !== tap?.control) lastImpatientTap = Number.NEGATIVE_INFINITY;
  tap = control ? { x, y, control, meaning: meaningOf(control), isAnswered: false } : undefined;
  if (!control) return;
  const box = control.getBoundingClientRect();
  const [left, top] = [Math.min(box.left, x - STRAY_PX), Math.min(box.top, y - STRAY_PX)];
  const [right, bottom] = [Math.max(box.right, x + STRAY_PX), Math.max(box.bottom, y + STRAY_PX)];
  shield.style.cssText = `left: ${left}px; top: ${top}px; width: ${right - left}px; height: ${bottom - top}px`;
  if ((target as Element).matches(REPEATING) || control.matches(REPEATING)) lower();
  else raise(false);
}

/** A key that is held down would press one button after another. */
function ignoreHeldEnter(event: KeyboardEvent): void {
  const isHeld = event.repeat && event.key === "Enter";
  if (isHeld && !(event.target as Element).matches("[data-repeats]")) event.preventDefault();
}

export function guardTaps(): void {
  addEventListener("pointerdown", notePress, { capture: true });
  addEventListener("click", noteTap, { capture: true });
  addEventListener("keydown", ignoreHeldEnter, { capture: true });
  shield.addEventListener("mousedown", (event) => event.preventDefault()); // This leaves the focus alone.
  const changes = { subtree: true, childList: true, characterData: true, attributes: true };
  new MutationObserver(noteChange).observe(document.body, changes);
}
