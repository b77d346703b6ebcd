import type { RefObject } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";

const SMALLEST_PX = 11;
const PHONE_PX = 16;
const STEP = 0.94;
/** A box that is this much wider than it is tall has its board beside the rest, and not above it. */
const WIDE = 1.15;

/** Several boards share their area equally, one above another or side by side. */
function areLargerStacked({ children, clientWidth, clientHeight }: HTMLElement): boolean {
  const smallestSpace = (width: number, height: number) =>
    Math.min(
      ...[...children].flatMap((box) => {
        const spaces = (side: string) => Number((box as HTMLElement).style.getPropertyValue(side));
        return [width / spaces("--width"), height / spaces("--height")];
      }),
    );
  const count = children.length;
  return smallestSpace(clientWidth, clientHeight / count) > smallestSpace(clientWidth / count, clientHeight);
}

/** A pixel is allowed for rounding, in which browsers differ. */
const overflows = (felt: HTMLElement) =>
  felt.scrollHeight > felt.clientHeight + 1 || felt.scrollWidth > felt.clientWidth + 1;

function markMoreBelow(felt: HTMLElement): void {
  felt.toggleAttribute("data-more", felt.scrollHeight - felt.scrollTop > felt.clientHeight + 4);
}

function fit(felt: HTMLElement | null, from?: number): number | undefined {
  if (!felt) return from;
  const { clientWidth: width, clientHeight: height } = felt;
  felt.dataset.shape = width > WIDE * height ? "wide" : "tall";
  let size = from ?? Math.max(PHONE_PX, Math.min(width / 42, height / 32));
  const boards = felt.querySelector<HTMLElement>(".boards");
  const fitsAt = (pixels: number) => {
    felt.style.fontSize = `${pixels}px`;
    boards?.toggleAttribute("data-stacked", areLargerStacked(boards));
    return !overflows(felt);
  };
  if (from === undefined) felt.removeAttribute("data-cramped");
  if (!fitsAt(size)) {
    // A piece in flight may reach past the edge for a moment, and must not shrink the table for good.
    felt.toggleAttribute("data-measuring", true);
    while (!fitsAt(size) && size > SMALLEST_PX) size = Math.max(SMALLEST_PX, size * STEP);
    if (overflows(felt)) felt.toggleAttribute("data-cramped", true);
  }
  markMoreBelow(felt);
  felt.removeAttribute("data-measuring");
  return size;
}

/** Picks the largest size at which all fits. Between resizes it only shrinks, so that the table does not pulse. */
export function useFitting(felt: RefObject<HTMLElement | null>): void {
  const size = useRef<number | undefined>(undefined);
  useLayoutEffect(() => {
    size.current = fit(felt.current, size.current);
  });
  useEffect(() => {
    const refit = () => {
      size.current = fit(felt.current);
    };
    const observer = new ResizeObserver(refit);
    if (felt.current) observer.observe(felt.current, { box: "border-box" });
    felt.current?.addEventListener("scroll", () => felt.current && markMoreBelow(felt.current));
    document.fonts.ready.then(refit);
    return () => observer.disconnect();
  }, []);
}
