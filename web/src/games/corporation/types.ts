import type { Action, Deal, Event, Guide, Layout, View } from "../../generated/corporation";
import { type BoardProps, type HandProps, listing } from "../../sdk";

export type CorporationBoardProps = BoardProps<View, Layout, Event>;
export type CorporationHandProps = HandProps<View, Layout, Guide, Action, Event>;
export type Step = View["step"];

export const STEPS: Step[] = ["improve", "events", "buy", "conquer"];

export const dollars = (amount: number) =>
  `${amount < 0 ? "−" : ""}$${Math.abs(Math.round(amount)).toLocaleString("en")}`;
export const signedDollars = (amount: number) => `${amount < 0 ? "" : "+"}${dollars(amount)}`;

export function terms({ give_tiles, give_cash, take_tiles, take_cash }: Deal, view: View): string {
  const goods = (cells: string[], cash: number) =>
    listing([
      ...cells.map((cell) => `${view.tiles[cell]?.industry} ${cell}`),
      ...(cash ? [dollars(cash)] : []),
    ]) || "nothing";
  return `${goods(give_tiles, give_cash)} for ${goods(take_tiles, take_cash)}`;
}
