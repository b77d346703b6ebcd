/** All that a game's `Print.tsx` may use, besides the rest of `sdk`. */

export { board, PANEL } from "./board";
export {
  alike,
  type Copy,
  cutOut,
  inGroups,
  type Kit,
  MINI_CARD,
  POKER_CARD,
  sheets,
  span,
  upTo,
} from "./kit";
export { Blank, Chart, Chit, Form, lots, rerolling, Tick, Track } from "./stationery";
