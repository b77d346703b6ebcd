import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";

/** In rem. A shared screen gets the largest that fits, and a phone would rather scroll than squint. */
const WIDE_SIZES = [1.6, 1.45, 1.3, 1.15, 1, 0.9, 0.8, 0.7];
const NARROW_SIZES = [1, 0.9, 0.8];
const NARROW_PX = 520;

function fit(box: HTMLElement | null, from = Number.POSITIVE_INFINITY): number {
  const stage = box?.parentElement;
  if (!box || !stage) return from;
  const sizes = stage.clientWidth < NARROW_PX ? NARROW_SIZES : WIDE_SIZES;
  let size = from;
  box.toggleAttribute("data-cramped", false);
  for (size of sizes.filter((each) => each <= from)) {
    box.style.fontSize = `${size}rem`;
    if (stage.scrollHeight <= stage.clientHeight && box.scrollWidth <= box.clientWidth) break;
  }
  box.toggleAttribute("data-cramped", box.scrollWidth > box.clientWidth);
  return size;
}

/** Fills the stage. Between resizes the type only shrinks, so that the table does not pulse from move to move. */
export function Fitted({ children }: { children: ComponentChildren }) {
  const box = useRef<HTMLDivElement>(null);
  const size = useRef<number | undefined>(undefined);
  useLayoutEffect(() => {
    size.current = fit(box.current, size.current);
  });
  useEffect(() => {
    const refit = () => {
      size.current = fit(box.current);
    };
    const observer = new ResizeObserver(refit);
    if (box.current?.parentElement) observer.observe(box.current.parentElement, { box: "border-box" });
    document.fonts.ready.then(refit);
    return () => observer.disconnect();
  }, []);
  return (
    <div ref={box} class="generic generic-table">
      {children}
    </div>
  );
}
