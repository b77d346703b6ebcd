/** Words for a move that ends the game, from the side of whoever would make it. */
import type { Action } from "../../generated/rivendell";
import { listing } from "../../sdk";
import type { RivendellHandProps } from "./types";

export interface Verdict {
  /** One word, for the map. */
  flag: "win" | "lose" | "draw" | "coin";
  text: string;
}

type Seated = Pick<RivendellHandProps, "seat" | "players" | "guide">;

function whoWins(winners: number[] | null, { seat, players }: Seated): string {
  if (!winners) return "play goes on";
  if (!winners.length) return "the game is drawn";
  const names = listing(winners.map((each) => (each === seat ? "you" : (players[each]?.name ?? ""))));
  if (winners.length > 1) return `${names} share the win`;
  return winners.includes(seat) ? "you win" : `${names} wins`;
}

export function verdictOn(action: Action, seated: Seated): Verdict | undefined {
  const finish = seated.guide.finishes.find((each) => JSON.stringify(each.action) === JSON.stringify(action));
  if (!finish) return undefined;
  const text = finish.winners.map((winners) => whoWins(winners, seated)).join(", or ");
  const [winners] = finish.winners;
  if (!winners || finish.winners.length > 1) return { flag: "coin", text: `a coin decides: ${text}` };
  if (!winners.length) return { flag: "draw", text };
  return winners.includes(seated.seat)
    ? { flag: "win", text }
    : { flag: "lose", text: `${text}, and you lose` };
}
