import type { Action, Event, Guide, Layout, View } from "../../generated/corporation";
import type { BoardProps, HandProps } from "../../sdk";

export type CorporationBoardProps = BoardProps<View, Layout, Event>;
export type CorporationHandProps = HandProps<View, Layout, Guide, Action, Event>;
export type Step = View["step"];

export const STEPS: Step[] = ["improve", "events", "buy", "conquer"];

export const dollars = (amount: number) =>
  `${amount < 0 ? "−" : ""}$${Math.abs(Math.round(amount)).toLocaleString("en")}`;
export const signedDollars = (amount: number) => `${amount < 0 ? "" : "+"}${dollars(amount)}`;
