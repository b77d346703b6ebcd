import type { Deal, Guide, Lot, Talk, View } from "../../../generated/corporation";
import { listing, type Player, signed } from "../../../sdk";
import { dollars, signedDollars } from "../types";
import type { Side } from "./draft";

export function terms({ give_tiles, give_cash, take_tiles, take_cash }: Deal, view: View): string {
  const goods = (cells: string[], cash: number) =>
    listing([
      ...cells.map((cell) => `${view.tiles[cell]?.industry} ${cell}`),
      ...(cash ? [dollars(cash)] : []),
    ]) || "nothing";
  return `${goods(give_tiles, give_cash)} for ${goods(take_tiles, take_cash)}`;
}

/** What the tiles' names leave out, such as "a5: happiness −2, farm." */
export function conditions({ give_tiles, take_tiles }: Deal, view: View): string {
  const lines = [...give_tiles, ...take_tiles].flatMap((cell) => {
    const { happiness = 0, improvements = [] } = view.tiles[cell] ?? {};
    const traits = [...(happiness ? [`happiness ${signed(happiness)}`] : []), ...improvements];
    return traits.length ? `${cell}: ${traits.join(", ")}.` : [];
  });
  return lines.join(" ");
}

/** What a trade does for the side that gets `got`. Income is paid in whole notes, so it is only near. */
export function effect(got: Side, given: Side, { lots }: Guide): string {
  const total = ({ tiles }: Side, field: keyof Lot) =>
    tiles.reduce((sum, cell) => sum + (lots[cell]?.[field] ?? 0), 0);
  const change = (field: keyof Lot) => total(got, field) - total(given, field);
  const points = change("points") ? `points ${signed(change("points"))}` : "the same points";
  const income = change("income") ? `income about ${signedDollars(change("income"))}` : "the same income";
  return `For you: ${points}, ${income}.`;
}

export function partiesTo({ event }: Talk): [number, number] {
  return event.type === "dealt" ? [event.deal.offerer, event.deal.receiver] : [event.seat, event.other];
}

/** Words what was said for a hand, or for the board if there is no viewer. */
export function wordTalk(talk: Talk, view: View, players: Player[], viewer?: number): string {
  const [first, second] = partiesTo(talk);
  const subject = (seat: number) => (seat === viewer ? "You" : players[seat]?.name);
  const object = (seat: number) => (seat === viewer ? "you" : players[seat]?.name);
  const { event } = talk;
  if (event.type === "courted") {
    const verb = {
      "proposes an alliance to": "proposed an alliance to",
      "allies with": "allied with",
      "ends the alliance with": "ended the alliance with",
      "drops the talks with": "will not ally with",
    }[event.news];
    return `${subject(first)} ${verb} ${object(second)}.`;
  }
  const goods = terms(event.deal, view);
  const whose = first === viewer ? "your" : `${players[first]?.name}'s`;
  return {
    offered: `${subject(first)} offered ${object(second)} ${goods}.`,
    countered: `${subject(first)} countered with ${goods}.`,
    accepted: `${subject(second)} accepted ${whose} offer of ${goods}.`,
    declined: `${subject(second)} declined ${whose} offer of ${goods}.`,
    withdrawn: `${subject(first)} withdrew the offer of ${goods}.`,
    lapsed: `The turn ended, so ${whose} offer of ${goods} lapsed.`,
  }[event.stage];
}
