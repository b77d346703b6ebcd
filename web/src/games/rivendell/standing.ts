/** Says how each team stands, and why the game ended as it did. */
import type { Layout, View } from "../../generated/rivendell";
import { counted, listing } from "../../sdk";

export interface Scene {
  view: View;
  layout: Layout;
  players: { name: string }[];
}

export function teamOf(seat: number, { view, layout: { options }, players }: Scene) {
  const own = Object.entries(view.pieces).filter(([, piece]) => piece.owner === seat);
  const playsSues = own.some(([, piece]) => piece.kind === "sue");
  const held = (playsSues ? view.delivered[seat] : view.cards[seat]) ?? [];
  const lost = (view.earned[seat] ?? []).filter((card) => !held.includes(card));
  const isPooled = playsSues && (options.pool_deliveries || options.partners) && players.length > 2;
  const goal = playsSues ? options.deliveries_needed : options.cards_needed;
  const count = isPooled ? view.delivered.flat().length : held.length;
  const isOut = view.out.includes(seat);
  let tally = `${count} of ${goal} ${playsSues ? "delivered" : "cards"}${isPooled ? " in all" : ""}`;
  if (!playsSues && count >= goal) tally = "can charge";
  const side = playsSues ? "'Sues" : "Agents";
  return { own, playsSues, side, held, lost, goal, count, isOut, tally: isOut ? "out" : tally };
}

/** What the seat is after, in the second person. */
export function aimOf(seat: number, scene: Scene): string {
  const { playsSues, goal, count, isOut } = teamOf(seat, scene);
  if (isOut) return "Your team is out of the game.";
  if (playsSues) return `Lead ${counted(goal - count, count ? "more LO" : "Lust Object")} to the bedroom.`;
  return count < goal
    ? `Earn ${counted(goal - count, "more card")}, then catch the 'Sues.`
    : "Catch the 'Sues.";
}

const chargedBy = (seat: number, { view, layout }: Scene) =>
  listing(view.charges.flatMap((charge) => (charge.seat === seat ? (layout.names[charge.sue] ?? []) : [])));

/** The charges that a seat has made or suffered. */
export function chargesOf(seat: number, scene: Scene): string {
  const { view, layout, players } = scene;
  const made = chargedBy(seat, scene);
  if (made) return `Charged ${made}.`;
  return view.charges
    .filter(({ sue }) => view.pieces[sue]?.owner === seat)
    .map(({ sue, seat: by }) => `${layout.names[sue]} was charged by ${players[by]?.name}.`)
    .join(" ");
}

export function councilNews({ view, layout: { options } }: Scene, briefly = false): string {
  if (view.phase === "council") return briefly ? "Council sitting" : "The Council of Elrond is sitting.";
  if (view.council === "met") return briefly ? "Council over" : "The Council has met.";
  if (view.council === "called") return briefly ? "Council next" : "The Council meets before the next round.";
  return briefly
    ? `Council by round ${options.council_round}`
    : `The Council meets in round ${options.council_round}, or after ${counted(options.council_minutes, "minute")}.`;
}

export function whyItEnded(winners: number[], scene: Scene): string {
  const { view, players } = scene;
  const nameOf = (seat: number) => players[seat]?.name ?? "";
  const [winner] = winners;
  if (winner === undefined) return `After ${counted(view.round, "round")}, neither side has managed it.`;
  const { playsSues, held, count } = teamOf(winner, scene);
  const together = scene.layout.options.partners && winners.length > 1 ? "Partners win together." : "";
  if (!playsSues) {
    const charges = players.flatMap(({ name }, seat) => {
      const sues = chargedBy(seat, scene);
      return sues ? `${name} charged ${sues}` : [];
    });
    const shared = winners.length > 1 ? ` ${together || "One each shares the win."}` : "";
    return `${charges.join(", and ")}.${shared} The story may resume.`;
  }
  if (count === held.length && !together) {
    return `${nameOf(winner)} led ${counted(count, "LO")} to the bedroom. The plot will never recover.`;
  }
  const seats = players.flatMap((_, seat) => (view.delivered[seat]?.length ? seat : []));
  const shares = listing(seats.map((seat) => `${nameOf(seat)} ${view.delivered[seat]?.length}`));
  const out = seats.find((seat) => view.out.includes(seat));
  let why = winners.length > 1 ? "Equal numbers share the win." : "Whoever delivered more wins.";
  if (out !== undefined) why = `${nameOf(out)} is out, so ${nameOf(winner)} wins.`;
  return `The 'Sues pooled ${count} deliveries: ${shares}. ${together || why}`;
}
