import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Command, GameInfo, PersonInfo, Snapshot } from "../../generated/server";
import type { GameClient, Player } from "../../sdk/client";
import type { Story } from "../../ui/room/link";

export interface Table {
  snapshot: Snapshot;
  story: Story;
  askForEarlierStory: () => void;
  online: boolean;
  receivedAt: number;
  info: GameInfo;
  client: GameClient;
  sharedScreen: boolean;
  /** The people who play on this device. */
  mine: PersonInfo[];
  /** Shows any refusal, and resolves to whether the command was carried out. */
  send: (command: Command, speaker?: number, quietly?: boolean) => Promise<boolean>;
}

export const TableContext = createContext<Table | null>(null);

export function useTable(): Table {
  const table = useContext(TableContext);
  if (!table) throw new Error("This component belongs inside a table's page.");
  return table;
}

export function teamOf(snapshot: Snapshot, seat: number): PersonInfo[] {
  return snapshot.people.filter((person) => person.seat === seat);
}

/** Whether this is only a new device, waiting to be accepted as someone else's. */
export const isClaim = (person: PersonInfo) => typeof person.request?.replaces === "number";

export function byDevice(people: PersonInfo[]): PersonInfo[][] {
  const devices = new Set(people.map(({ device }) => device));
  return [...devices].map((device) => people.filter((person) => person.device === device));
}

/** The seats that hold the table up. Bots whose turn it is wait for a person who has an offer to answer. */
export function awaitedSeats({ seats, position }: Snapshot): number[] {
  const answering = seats.flatMap(({ has_offer }, seat) => (has_offer ? [seat] : []));
  return answering.length ? answering : (position?.to_act ?? []);
}

export function playersOf(snapshot: Snapshot): Player[] {
  return snapshot.seats.map(({ name, bot }, seat) => ({
    name,
    isBot: bot !== null,
    awaited: awaitedSeats(snapshot).includes(seat),
    offline:
      snapshot.status !== "over" && bot === null && !teamOf(snapshot, seat).some((person) => person.online),
  }));
}
