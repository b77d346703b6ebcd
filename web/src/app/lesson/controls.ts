/** Finds a game's controls by their accessible names, so that a game's code needs to know nothing of lessons. */

const CONTROLS = "button, [role=button], a[href], summary, label, select, input";

/** A drawing's tappable parts are not buttons, and are known by their cursor. */
export function controlAround(target: EventTarget | null): Element | null {
  if (!(target instanceof Element) || target.matches(".tap-shield")) return null;
  return target.closest(CONTROLS) ?? (getComputedStyle(target).cursor === "pointer" ? target : null);
}

function nameOf(control: Element): string {
  const name = control.getAttribute("aria-label") ?? control.textContent ?? "";
  return name.replace(/\s+/g, " ").trim().toLowerCase();
}

export const isNamed = (control: Element, part: string) => nameOf(control).includes(part.toLowerCase());

const isShown = (element: Element) => element.getBoundingClientRect().width > 0;

export const findSight = (area: Element, selector: string) =>
  [...area.querySelectorAll(selector)].find(isShown);

/** A name that begins with the words is preferred to one that only holds them. */
function findNamed(area: Element, part: string): Element | undefined {
  const found = [...area.querySelectorAll(CONTROLS)].filter((each) => isNamed(each, part) && isShown(each));
  return found.find((control) => nameOf(control).startsWith(part.toLowerCase())) ?? found[0];
}

/** Returns the controls that would make the tap, the one to light first. An open dialog hides the rest. */
export function findControls(game: Element, tap: string): Element[] {
  const area = game.querySelector("dialog[open]") ?? game;
  return tap.split(" | ").flatMap((way) => (way.startsWith("[") ? findSight : findNamed)(area, way) ?? []);
}
