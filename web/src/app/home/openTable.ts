import type { About, Command, CreatedTable, Snapshot } from "../../generated/server";
import { newSeatToken, passRound, recall } from "../../ui/browser/device";
import { navigate } from "../../ui/browser/router";
import { toast } from "../../ui/parts/Toasts";
import { recommendedFor } from "../../ui/room/catalog";
import { RoomLink } from "../../ui/room/link";
import { openOnce, openRoom } from "../../ui/room/opening";
import type { Alone } from "./alone";

export type Way = "screen" | "remote" | "pass" | "watch" | Alone;

export interface Variant {
  seats?: number;
  options: Record<string, unknown>;
  /** The options apply on top of those recommended for the number of seats. */
  recommended?: boolean;
  /** Opens the table in a way of its own, as the workshop does. */
  open?: (seats: number) => Promise<CreatedTable>;
}

export function sittingAlone({ seats, seat, bot }: Alone, code: string, name = "Player"): Command[] {
  const others = [...Array(seats).keys()].filter((each) => each !== seat);
  return [
    { type: "allow_hints", allowed: true },
    { type: "join", token: newSeatToken(code), name: recall("name") ?? name, seat },
    ...others.map((each): Command => ({ type: "set_bot", seat: each, bot })),
  ];
}

function openingCommands(way: Way, code: string): Command[] {
  const pace: Command = { type: "set_pace", pace: "normal" };
  if (way === "watch") return [pace, { type: "start" }];
  if (typeof way === "string") return [pace];
  return [pace, ...sittingAlone(way, code), { type: "start" }];
}

export async function setUp({ code, host_token }: CreatedTable, commands: Command[]): Promise<void> {
  const link = new RoomLink<Snapshot, Command>({
    path: `tables/${code}`,
    hello: () => ({ tokens: [host_token], console: false }),
  });
  // They are carried out in order, so a slow link need not wait for each answer.
  for (const answer of await Promise.all(commands.map((each) => link.send(each)))) {
    if (answer.error) toast(answer.message);
  }
  link.close();
}

export function openTable(about: About, way: Way, variant: Variant): Promise<void> {
  return openOnce(async () => {
    const seats = variant.seats ?? about.usual_seats;
    const options = { ...(variant.recommended && recommendedFor(about, seats)), ...variant.options };
    const body = JSON.stringify({ game: about.id, seats, options });
    const created = await (variant.open?.(seats) ?? openRoom("/api/tables", body));
    if (!created) return;
    const { code } = created;
    await setUp(created, openingCommands(way, code));
    if (way === "pass") passRound(code);
    navigate(`/t/${code}${way === "screen" || way === "watch" ? "/screen" : ""}`);
  });
}
