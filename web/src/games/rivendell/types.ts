import type { Action, Event, Guide, Layout, Option, View } from "../../generated/rivendell";
import { type BoardProps, type HandProps, shared } from "../../sdk";

export type RivendellBoardProps = BoardProps<View, Layout, Event>;
export type RivendellHandProps = HandProps<View, Layout, Guide, Action, Event>;

export const CELL = 100;

export const centreOf = (cell: string): [number, number] => [
  (cell.charCodeAt(0) - 97 + 0.5) * CELL,
  (Number(cell.slice(1)) - 0.5) * CELL,
];

/** The piece that was tapped. */
export const [usePicked, pick] = shared<string>();

/** The moves of the hand in view, for the board beside it to offer. */
export const [useOffered, offer] = shared<{
  options: Option[];
  flagOf: (action: Action) => string | undefined;
  tap: (option: Option) => void;
}>();
