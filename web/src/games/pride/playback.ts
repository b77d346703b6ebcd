/** Acts out a move's events one after another, so that the board lags the game for a moment. */
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Event, View } from "../../generated/pride";
import { prefersStillness } from "../../sdk";

const STEP_MS = 200;
const MOST_BEATS_BEHIND = 24;

export interface Scene {
  positions: number[];
  roll: number | null;
  rolling: boolean;
  card: string | null;
  /** The seat that drew or played it. */
  cardFrom: number | null;
  /** The seat in the Jolly Rancher's grip. */
  dragged: number | null;
}

type Beat = [milliseconds: number, change: (scene: Scene) => Partial<Scene>];

function walk({ seat, start, end, way }: Extract<Event, { type: "moved" }>, spaces: number): Beat[] {
  const direction = way === "forward" ? 1 : -1;
  const steps = ((end - start) * direction + spaces) % spaces;
  const dragged = way === "dragged" ? seat : null;
  const beats = Array.from({ length: steps }, (_, step): Beat => {
    const space = (start + direction * (step + 1) + spaces) % spaces;
    return [
      dragged === null ? STEP_MS : STEP_MS / 2,
      ({ positions }) => ({ positions: positions.map((at, each) => (each === seat ? space : at)) }),
    ];
  });
  return dragged === null ? beats : [[600, () => ({ dragged })], ...beats, [200, () => ({ dragged: null })]];
}

function beatsOf(event: Event, spaces: number): Beat[] {
  switch (event.type) {
    case "rolled":
      return [
        [450, () => ({ rolling: true })],
        [250, () => ({ rolling: false, roll: event.roll })],
      ];
    case "moved":
      return walk(event, spaces);
    case "swapped": {
      const places = { [event.seat]: event.end, [event.other]: event.start };
      return [[900, ({ positions }) => ({ positions: positions.map((at, seat) => places[seat] ?? at) })]];
    }
    case "drew":
    case "played":
      return [[1400, () => ({ card: event.card.id, cardFrom: event.seat })]];
    case "wed":
      return [[600, () => ({})]];
    default:
      return [];
  }
}

/** Where a sister stood before these events, if they move her. */
function startOf(seat: number, events: Event[]): number | undefined {
  for (const event of events) {
    if ((event.type === "moved" || event.type === "swapped") && event.seat === seat) return event.start;
    if (event.type === "swapped" && event.other === seat) return event.end;
  }
}

const atRest = (view: View, card: string | null, cardFrom: number | null): Scene => ({
  positions: view.positions,
  roll: view.last_roll,
  rolling: false,
  card,
  cardFrom,
  dragged: null,
});

/** `fromMount` also acts out the events that were there at the start. */
export function usePlayback(
  view: View,
  events: Event[],
  spaces: number,
  fromMount = false,
): [scene: Scene, busy: boolean] {
  const [show, setShow] = useState<{ scene: Scene; wait: number } | null>(null);
  const queue = useRef<Beat[]>([]);
  const seen = useRef(fromMount ? null : events);
  const rest = useRef(atRest(view, view.last_card, view.last_drawer));
  useLayoutEffect(() => {
    if (events === seen.current) return;
    seen.current = events;
    const before = rest.current;
    const shown = events
      .flatMap((event) => (event.type === "drew" || event.type === "played" ? event : []))
      .at(-1);
    const earlier = events.length
      ? atRest(view, before.card, before.cardFrom)
      : atRest(view, view.last_card, view.last_drawer);
    rest.current = shown ? atRest(view, shown.card.id, shown.seat) : earlier;
    const beats = events.flatMap((event) => beatsOf(event, spaces));
    if (!events.length || prefersStillness() || queue.current.length > MOST_BEATS_BEHIND) {
      queue.current = [];
      setShow({ scene: rest.current, wait: 0 });
      return;
    }
    queue.current.push(...beats);
    const positions = view.positions.map((at, seat) => startOf(seat, events) ?? at);
    setShow((current) => current ?? { scene: { ...before, positions }, wait: 0 });
  }, [events]);
  useEffect(() => {
    if (!show) return;
    const timer = setTimeout(() => {
      const [wait, change] = queue.current.shift() ?? [];
      setShow(change ? { scene: { ...show.scene, ...change(show.scene) }, wait: wait ?? 0 } : null);
    }, show.wait);
    return () => clearTimeout(timer);
  }, [show]);
  return [show?.scene ?? atRest(view, rest.current.card, rest.current.cardFrom), show !== null];
}
