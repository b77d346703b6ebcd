/** Files on their way: from the market to a ship, from a seeder to its co-hosts, or overboard. */
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Event, File } from "../../generated/torrent";
import { anchorPoint, at, FLIGHT_MS, prefersStillness } from "../../sdk";
import { Crate } from "./pieces";

interface Flight {
  file: File;
  from: string;
  /** Missing for a file that is kicked out. */
  to?: string;
}

function flightsOf(event: Event): Flight[] {
  switch (event.type) {
    case "drafted":
      return event.files.map((file) => ({ file, from: `file-${file.id}`, to: `ship-${event.seat}` }));
    case "offers_revealed":
      return event.files.map((file, index) => ({
        file,
        from: `ship-${event.seeders[index]}`,
        to: `file-${file.id}`,
      }));
    case "shared": {
      const { file, cohosts } = event.sharing;
      return cohosts.map((seat) => ({ file, from: `file-${file.id}`, to: `ship-${seat}` }));
    }
    case "kicked_out":
      return [{ file: event.kick.file, from: `ship-${event.kick.seat}` }];
    default:
      return [];
  }
}

function Flying({ flight }: { flight: Flight }) {
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const board = element.current?.closest(".board");
    if (!element.current || !board) return;
    const from = anchorPoint(board, flight.from, "bay");
    const size = element.current.offsetHeight;
    const drift = (flight.file.id % 3) + 2;
    const frames = flight.to
      ? [
          { transform: at(from, "scale(1.4)"), opacity: 1 },
          { opacity: 1, offset: 0.9 },
          { transform: at(anchorPoint(board, flight.to, "bay"), "scale(0.8)"), opacity: 0 },
        ]
      : [
          { transform: at(from, "rotate(0deg)"), opacity: 1 },
          {
            transform: at({ x: from.x + (size * drift) / 2, y: from.y - size }, "rotate(80deg)"),
            opacity: 1,
          },
          { transform: at({ x: from.x + size * drift, y: from.y + 3 * size }, "rotate(220deg)"), opacity: 0 },
        ];
    element.current.animate(frames, { duration: FLIGHT_MS, easing: "ease-in-out" });
  }, [flight]);
  return (
    <div ref={element} class={flight.to ? "flying" : "flying overboard"}>
      <Crate file={flight.file} />
    </div>
  );
}

export function Flights({ events }: { events: Event[] }) {
  const [flights, setFlights] = useState<Flight[]>([]);
  const alreadyOver = useRef(events); // These happened before the board was in sight.
  useLayoutEffect(() => {
    const added = events === alreadyOver.current || prefersStillness() ? [] : events.flatMap(flightsOf);
    if (!added.length) return;
    setFlights((current) => [...current, ...added]);
    setTimeout(() => setFlights((current) => current.filter((flight) => !added.includes(flight))), FLIGHT_MS);
  }, [events]);
  return (
    <div class="flights" aria-hidden="true">
      {flights.map((flight) => (
        <Flying key={`${flight.file.id} ${flight.from} ${flight.to}`} flight={flight} />
      ))}
    </div>
  );
}
