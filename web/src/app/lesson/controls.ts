/** Finds a game's controls by their accessible names, so that a game's code needs to know nothing of lessons. */

const CONTROLS = "button, [role=button], [role=tab], a[href], summary, label, select, input";

export const controlAround = (target: EventTarget | null) =>
  target instanceof Element ? target.closest(CONTROLS) : null;

function nameOf(control: Element): string {
  const name = control.getAttribute("aria-label") ?? control.textContent ?? "";
  return name.replace(/\s+/g, " ").trim().toLowerCase();
}

export const isNamed = (control: Element, part: string) => nameOf(control).includes(part.toLowerCase());

const isShown = (element: Element) => element.getBoundingClientRect().width > 0;

/** An open dialog hides the rest. A name that begins with the words is preferred to one that holds them. */
export function findControl(game: Element, part: string): Element | undefined {
  const within = game.querySelector("dialog:modal") ?? game.querySelector(".hand-panel") ?? game;
  const found = [within, ...(within.matches("dialog") ? [] : [game])]
    .flatMap((area) => [...area.querySelectorAll(CONTROLS)])
    .filter((control) => isNamed(control, part) && isShown(control));
  return found.find((control) => nameOf(control).startsWith(part.toLowerCase())) ?? found[0];
}

export const findSight = (game: Element, selector: string) =>
  [...game.querySelectorAll(selector)].find(isShown);
