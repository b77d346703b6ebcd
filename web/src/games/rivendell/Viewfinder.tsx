/** The map on a phone. It pans by scrolling, zooms by pinching, and closes in on a piece that is picked. */
import { ZoomIn, ZoomOut } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Layout, View } from "../../generated/rivendell";
import { IconButton, useNamedCells } from "../../sdk";
import { MARGIN } from "./art/Grounds";
import { CELL, centreOf, usePicked } from "./types";
import { extentOf, ValleyMap } from "./ValleyMap";

/** In pixels for each unit of the map. The first makes a cell large enough for a finger. */
const [FINGER_SCALE, LARGEST_SCALE] = [46 / CELL, 110 / CELL];

/** A point of the map, measured from its corner, and the place in the frame where it is held. */
interface Zoom {
  scale: number;
  point: readonly [number, number];
  heldAt?: readonly [number, number];
}

function gripOf({ touches }: TouchEvent) {
  const [one, other] = [touches[0], touches[1]];
  if (!one || !other) return undefined;
  const span = Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY);
  return { span, x: (one.clientX + other.clientX) / 2, y: (one.clientY + other.clientY) / 2 };
}

export function Viewfinder(props: { view: View; layout: Layout; children: ComponentChildren }) {
  const { view, layout, children } = props;
  const picked = usePicked();
  const [zoom, setZoom] = useState<Zoom | null>(null);
  const frame = useRef<HTMLElement>(null);
  const pinch = useRef<Zoom & { span: number }>(null);
  const wasPinched = useRef(false);
  const [width, height] = extentOf(layout);
  const focus = picked && view.pieces[picked]?.cell;

  const [named] = useNamedCells();

  const closeIn = (cell = focus) => {
    const [x, y] = cell ? centreOf(cell) : [width / 2 - MARGIN, height / 2 - MARGIN];
    setZoom({ scale: Math.max(FINGER_SCALE, zoom?.scale ?? 0), point: [x + MARGIN, y + MARGIN] });
  };
  // A zoom that the player made herself outlasts the move.
  useLayoutEffect(() => {
    if (focus) closeIn();
    else if (!wasPinched.current) setZoom(null);
  }, [focus]);
  useLayoutEffect(() => {
    if (named && zoom) closeIn(named);
  }, [named]);
  useLayoutEffect(() => {
    const box = frame.current;
    if (!box || !zoom) return;
    const hold = () => {
      const [left, top] = zoom.heldAt ?? [box.clientWidth / 2, box.clientHeight / 2];
      box.scrollTo(zoom.point[0] * zoom.scale - left, zoom.point[1] * zoom.scale - top);
    };
    hold();
    if (zoom.heldAt) return;
    const resizing = new ResizeObserver(hold); // A hint takes room, and a phone may be turned.
    resizing.observe(box);
    return () => resizing.disconnect();
  }, [zoom]);

  const takeHold = (event: TouchEvent) => {
    const [grip, map] = [gripOf(event), frame.current?.firstElementChild?.getBoundingClientRect()];
    if (!grip || !map) return;
    const scale = map.width / width;
    pinch.current = { span: grip.span, scale, point: [(grip.x - map.x) / scale, (grip.y - map.y) / scale] };
  };
  const stretch = (event: TouchEvent) => {
    const [grip, start, box] = [gripOf(event), pinch.current, frame.current?.getBoundingClientRect()];
    if (!grip || !start || !box) return;
    if (event.cancelable) event.preventDefault();
    const scale = Math.min(LARGEST_SCALE, (start.scale * grip.span) / start.span);
    wasPinched.current = scale > Math.min(box.width / width, box.height / height);
    setZoom(
      wasPinched.current ? { scale, point: start.point, heldAt: [grip.x - box.x, grip.y - box.y] } : null,
    );
  };
  const toggle = () => {
    wasPinched.current = false;
    if (zoom) setZoom(null);
    else closeIn();
  };

  const size = zoom ? `${width * zoom.scale}px` : `min(100cqw, ${(100 * width) / height}cqh)`;
  return (
    <>
      <div class="viewfinder">
        <section
          ref={frame}
          aria-label="Map"
          // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to pan it
          tabIndex={0}
          style={{ "--size": size }}
          onTouchStart={takeHold}
          onTouchMove={stretch}
        >
          <ValleyMap view={view} layout={layout} />
        </section>
        {children}
      </div>
      <div class="zoom">
        <IconButton icon={zoom ? ZoomOut : ZoomIn} label={zoom ? "Zoom out" : "Zoom in"} onClick={toggle} />
      </div>
    </>
  );
}
