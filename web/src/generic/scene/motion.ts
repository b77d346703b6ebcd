/** Animates the difference between one table and the next, by following the ids of its pieces. */
import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { prefersStillness } from "../../sdk";

const SLIDE_MS = 450;
const STEP_MS = 130;
const LONGEST_MS = 800;
const LONGEST_WALK = 12;

interface Seen {
  element: HTMLElement;
  box: DOMRect;
  fontSize: string;
  /** The space, row or hand that holds it. */
  holder: Element | null;
}

/** A stock is a deck or a hand whose cards are only counted. Cards come out of those, and go into them. */
interface Survey {
  pieces: Map<string, Seen>;
  stocks: Map<string, { box: DOMRect; count: number; element: HTMLElement }>;
}

function survey(felt: HTMLElement): Survey {
  const found: Survey = { pieces: new Map(), stocks: new Map() };
  for (const element of felt.querySelectorAll<HTMLElement>("[data-piece], [data-count]")) {
    const { piece, stock, count } = element.dataset;
    const box = element.getBoundingClientRect();
    const { fontSize } = getComputedStyle(element);
    if (piece) found.pieces.set(piece, { element, box, fontSize, holder: element.closest(".space, .group") });
    else if (stock) found.stocks.set(stock, { element, box, count: Number(count) });
  }
  return found;
}

function offset(from: DOMRect, to: DOMRect, scale = from.height / to.height): string {
  const x = from.left + from.width / 2 - to.left - to.width / 2;
  const y = from.top + from.height / 2 - to.top - to.height / 2;
  return `translate(${x}px, ${y}px) scale(${scale})`;
}

/** The spaces that a piece passes as it goes forward on a track. */
function passed(from: Element | null, to: Element | null): Element[] {
  const track = to?.closest<HTMLElement>(".as-track");
  if (!track || !from || !to || !track.contains(from)) return [];
  const spaces = [...track.querySelectorAll("[data-place]")];
  const start = spaces.indexOf(from);
  const steps = (spaces.indexOf(to) - start + (track.dataset.loop ? spaces.length : 0)) % spaces.length;
  return steps > 0 && steps <= LONGEST_WALK ? [...spaces, ...spaces].slice(start + 1, start + steps) : [];
}

function slide({ element, box }: Seen, from: DOMRect, through: Element[] = []): void {
  const stops = [
    offset(from, box),
    ...through.map((space) => offset(space.getBoundingClientRect(), box, 1.15)),
    "none",
  ];
  element.animate(
    stops.map((transform) => ({ transform, zIndex: 5 })),
    { duration: Math.min(LONGEST_MS, SLIDE_MS + STEP_MS * through.length), easing: "ease-in-out" },
  );
}

/** Shows a copy of something that is gone, on its way to a stock or else fading where it was. */
function sendOff(felt: HTMLElement, { element, box, fontSize }: Omit<Seen, "holder">, to?: DOMRect): void {
  const ghost = element.cloneNode(true) as HTMLElement;
  for (const tap of ghost.querySelectorAll(".tap")) tap.remove();
  ghost.removeAttribute("data-piece");
  ghost.removeAttribute("data-state");
  ghost.inert = true;
  ghost.classList.add("ghost");
  Object.assign(ghost.style, { left: `${box.left}px`, top: `${box.top}px`, fontSize });
  felt.append(ghost);
  const end = to ? { transform: offset(to, box), opacity: 0.4 } : { transform: "scale(0.6)", opacity: 0 };
  const leaving = ghost.animate([{}, end], { duration: SLIDE_MS, easing: "ease-in-out" });
  leaving.onfinish = leaving.oncancel = () => ghost.remove();
}

function animate(felt: HTMLElement, before: Survey): void {
  for (const { element } of before.pieces.values()) for (const each of element.getAnimations()) each.cancel();
  const now = survey(felt);
  const grewFrom = (earlier: Survey, later: Survey) =>
    [...later.stocks].find(([name, { count }]) => count > (earlier.stocks.get(name)?.count ?? 0))?.[1];
  const [giver, taker] = [grewFrom(now, before), grewFrom(before, now)];
  let hasDealt = false;
  for (const [id, piece] of now.pieces) {
    const was = before.pieces.get(id);
    if (was) {
      const distance = Math.hypot(was.box.x - piece.box.x, was.box.y - piece.box.y);
      if (distance > 1) slide(piece, was.box, passed(was.holder, piece.holder));
    } else if (giver && piece.element.matches(".is-card")) {
      slide(piece, giver.box);
      hasDealt = true;
    } else piece.element.animate({ transform: ["scale(1.4)", "none"], opacity: [0, 1] }, SLIDE_MS / 2);
  }
  for (const [id, piece] of before.pieces) {
    if (!now.pieces.has(id)) sendOff(felt, piece, piece.element.matches(".is-card") ? taker?.box : undefined);
  }
  const back = giver?.element.querySelector<HTMLElement>(".piece:has(.card-back)");
  if (back?.isConnected && taker && !hasDealt) {
    sendOff(
      felt,
      { element: back, box: back.getBoundingClientRect(), fontSize: getComputedStyle(back).fontSize },
      taker.box,
    );
  }
}

export function useMotion(felt: RefObject<HTMLElement | null>, table: unknown): void {
  const shown = useRef(table);
  // While this renders, the page still shows the table as it was.
  const before = felt.current && shown.current !== table && !prefersStillness() ? survey(felt.current) : null;
  shown.current = table;
  useLayoutEffect(() => {
    if (felt.current && before) animate(felt.current, before);
  });
}
