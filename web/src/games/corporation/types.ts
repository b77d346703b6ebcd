import type { Action, Event, Guide, Layout, View } from "../../generated/corporation";
import type { BoardProps, HandProps } from "../../sdk";

export type CorporationBoardProps = BoardProps<View, Layout, Event>;
export type CorporationHandProps = HandProps<View, Layout, Guide, Action, Event>;
export type Step = View["step"];

export const STEPS: Step[] = ["improve", "events", "buy", "conquer"];

export const dollars = (amount: number) =>
  `${amount < 0 ? "−" : ""}$${Math.abs(Math.round(amount)).toLocaleString("en")}`;
export const signedDollars = (amount: number) => `${amount < 0 ? "" : "+"}${dollars(amount)}`;

/** The number of the last turn that the seat has finished. It is below 1 before its first. */
export function lastTurnOf(seat: number, { turn, active, order, last_order }: View) {
  const [place, now] = [order.indexOf(seat), order.indexOf(active)];
  return turn - now + (place < now ? place : last_order.indexOf(seat) - order.length);
}

/** Whether the seat led after the last round, and has yet to collect the income that is fined. */
export function owesFine(seat: number, { fined, order, active }: View) {
  return fined === seat && order.indexOf(seat) > order.indexOf(active);
}
