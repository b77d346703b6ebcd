/** Moves pieces between the elements of a board that carry `data-anchor`. */

export const FLIGHT_MS = 750;

export interface Point {
  x: number;
  y: number;
}

export function prefersStillness(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/** The centre of the first of these anchors that is on the board, from the board's top left. */
export function anchorPoint(board: Element, ...anchors: string[]): Point {
  const found = anchors.map((name) => board.querySelector(`[data-anchor="${name}"]`)).find(Boolean);
  const box = (found ?? board).getBoundingClientRect();
  const frame = board.getBoundingClientRect();
  return { x: box.left + box.width / 2 - frame.left, y: box.top + box.height / 2 - frame.top };
}

export function at(point: Point, rest = ""): string {
  return `translate(${point.x}px, ${point.y}px) translate(-50%, -50%) ${rest}`;
}
