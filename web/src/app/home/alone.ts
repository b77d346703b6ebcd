/** What someone who plays alone may choose. */
import type { GameInfo } from "../../generated/server";

export interface Alone {
  seats: number;
  seat: number;
  bot: string;
}

/** Seats with the same title are one side, and she takes the first of them. */
export function sidesOf({ about }: GameInfo): [seat: number, title: string][] {
  const titles = about.seat_titles.slice(0, about.max_seats);
  return [...titles.entries()].filter(([seat, title]) => titles.indexOf(title) === seat);
}

export function seatCountsOf({ about: { min_seats, max_seats } }: GameInfo): number[] {
  return Array.from({ length: max_seats - min_seats + 1 }, (_, more) => min_seats + more);
}

export const written = ({ seats, seat, bot }: Alone) => `${seats} ${seat} ${bot}`;

/** The name under which a device remembers them. */
export const memoryFor = (info: GameInfo) => `alone.${info.about.id}`;

/** Her last choices, as far as the game still allows them. A link to a variant has its own seat count. */
export function firstChoices(info: GameInfo, last: string | null, wantedSeats?: number): Alone {
  const [lastSeats, lastSeat, lastBot] = last?.split(" ") ?? [];
  const seats =
    wantedSeats ?? seatCountsOf(info).find((count) => `${count}` === lastSeats) ?? info.about.usual_seats;
  const [seat = 0] = sidesOf(info).find(([each]) => `${each}` === lastSeat && each < seats) ?? [];
  return { seats, seat, bot: info.bots.find((bot) => bot === lastBot) ?? "steady" };
}
