/** Painting a board: by tapping, by dragging, or with the arrow keys and the space bar. */
import { Hand } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useId, useRef, useState } from "preact/hooks";
import { toast } from "../../ui/parts/Toasts";
import { classes } from "../../ui/words";

const DIRECTIONS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
/** A quick drag is followed in steps of this many pixels, so that it misses no spot. */
const STRIDE = 6;

/** A painter begins with no brush, so that a swipe over the board scrolls the page. */
export const NO_BRUSH = "none";

/** A place that takes paint. */
export interface Spot {
  id: string;
  /** Says what is there, for a screen reader. */
  label: string;
  box: [x: number, y: number, width: number, height: number];
  isFaulty?: boolean;
}

interface CanvasProps {
  label: string;
  /** The picture's own view box. */
  viewBox: string;
  spots: Spot[];
  brush: string;
  /** Paints the spots that one stroke has touched so far. It must start from the board as the stroke found it. */
  paint: (ids: string[], stroke: string) => void;
  children: ComponentChildren;
}

const centreOf = ({ box: [x, y, width, height] }: Spot) => [x + width / 2, y + height / 2] as const;

function nextSpot(spots: Spot[], from: Spot, [dx, dy]: [number, number]): Spot {
  const [x, y] = centreOf(from);
  const cost = (spot: Spot) => {
    const [toX, toY] = centreOf(spot);
    const ahead = (toX - x) * dx + (toY - y) * dy;
    return ahead > 0 ? ahead + 1.5 * Math.abs((toX - x) * dy + (toY - y) * dx) : Infinity;
  };
  return spots.reduce((best, spot) => (cost(spot) < cost(best) ? spot : best), from);
}

let strokes = 0;

const askForBrush = () => toast("Pick a brush first.", "news");

export function Canvas({ label, viewBox, spots, brush, paint, children }: CanvasProps) {
  const hasBrush = brush !== NO_BRUSH;
  const [cursorId, setCursorId] = useState<string>();
  const cursor = spots.find(({ id }) => id === cursorId) ?? spots[0];
  const stroke = useRef<{ name: string; ids: string[]; paint: typeof paint; x: number; y: number } | null>(
    null,
  );

  const follow = ({ clientX, clientY, currentTarget }: PointerEvent) => {
    const drawn = stroke.current;
    const toPicture = (currentTarget as SVGSVGElement).getScreenCTM()?.inverse();
    if (!drawn || !toPicture) return;
    const [dx, dy, before] = [clientX - drawn.x, clientY - drawn.y, drawn.ids.join()];
    const steps = Math.max(1, Math.ceil(Math.hypot(dx, dy) / STRIDE));
    for (let step = 1; step <= steps; step += 1) {
      const on = new DOMPoint(drawn.x + (dx * step) / steps, drawn.y + (dy * step) / steps).matrixTransform(
        toPicture,
      );
      const spot = spots.find(
        ({ box: [x, y, width, height] }) => on.x >= x && on.x < x + width && on.y >= y && on.y < y + height,
      );
      if (spot && spot.id !== drawn.ids.at(-1)) drawn.ids.push(spot.id);
    }
    Object.assign(drawn, { x: clientX, y: clientY });
    if (drawn.ids.join() === before) return;
    setCursorId(drawn.ids.at(-1));
    drawn.paint(drawn.ids, drawn.name);
  };
  const begin = (event: PointerEvent) => {
    if (!hasBrush || event.button !== 0 || !event.isPrimary) return;
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    stroke.current = { name: `stroke ${++strokes}`, ids: [], paint, x: event.clientX, y: event.clientY };
    follow(event);
  };
  const end = () => {
    stroke.current = null;
  };
  const press = (event: KeyboardEvent) => {
    const direction = DIRECTIONS[event.key];
    if (!cursor || !(direction || event.key === " " || event.key === "Enter")) return;
    event.preventDefault();
    if (direction) setCursorId(nextSpot(spots, cursor, direction).id);
    else if (hasBrush) paint([cursor.id], `stroke ${++strokes}`);
    else askForBrush();
  };
  return (
    <div
      class={classes("canvas", hasBrush && "has-brush")}
      role="application"
      aria-label={`${label}. The arrow keys move, and the space bar paints.`}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it takes the arrow keys
      tabIndex={0}
      onKeyDown={press}
    >
      <div aria-hidden="true">{children}</div>
      <svg
        viewBox={viewBox}
        aria-hidden="true"
        onPointerDown={begin}
        onPointerMove={follow}
        onPointerUp={hasBrush ? end : askForBrush}
        onPointerCancel={end}
      >
        {spots.map(({ id, box: [x, y, width, height], isFaulty }) => (
          <rect
            key={id}
            class={classes(isFaulty && "faulty", id === cursor?.id && "cursor")}
            data-spot={id}
            rx="10"
            {...{ x, y, width, height }}
          />
        ))}
      </svg>
      <p class="unseen" aria-live="polite">
        {cursorId && cursor?.label}
      </p>
    </div>
  );
}

export type Brush = readonly [value: string, name: string, picture: ComponentChildren];

interface BrushesProps {
  label: string;
  value: string;
  brushes: Brush[];
  onChange: (value: string) => void;
}

export function Brushes({ label, value, brushes, onChange }: BrushesProps) {
  const scroll: Brush = [NO_BRUSH, "Scroll", <Hand key="hand" />];
  const group = useId();
  return (
    <fieldset class="segments brushes">
      <legend>{label}</legend>
      <div>
        {[scroll, ...brushes].map(([each, name, picture]) => (
          <label key={each}>
            <span aria-hidden="true">{picture}</span>
            <input type="radio" name={group} checked={each === value} onChange={() => onChange(each)} />
            {name}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
