/** Painting a board: by tapping, by dragging, or with the arrow keys and the space bar. */
import type { ComponentChildren } from "preact";
import { useId, useRef, useState } from "preact/hooks";
import { classes } from "../../ui/words";

const DIRECTIONS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
/** A quick drag is followed in steps of this many pixels, so that it misses no spot. */
const STRIDE = 6;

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

export function Canvas({ label, viewBox, spots, paint, children }: CanvasProps) {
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
    if (event.button !== 0 || !event.isPrimary) return;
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
    else paint([cursor.id], `stroke ${++strokes}`);
  };
  return (
    <div
      class="canvas"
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
        onPointerUp={end}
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

interface BrushesProps<T> {
  label: string;
  /** Several groups may share one choice. */
  value: T;
  brushes: (readonly [value: T, name: string, picture: ComponentChildren])[];
  onChange: (value: T) => void;
}

export function Brushes<T extends string>({ label, value, brushes, onChange }: BrushesProps<T>) {
  const group = useId();
  return (
    <fieldset class="segments brushes">
      <legend>{label}</legend>
      <div>
        {brushes.map(([each, name, picture]) => (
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
