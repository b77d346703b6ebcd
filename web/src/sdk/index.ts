/** All that a game's browser code may use. The linter keeps games out of `ui` and `app`. */

export { served } from "../ui/browser/root";
export { useWideScreen } from "../ui/hooks";
export { ArrivingButton } from "../ui/parts/ArrivingButton";
export { Choice } from "../ui/parts/Choice";
export { Dialog, DialogButton } from "../ui/parts/Dialog";
export { Emblem, seatClass, seatShape } from "../ui/parts/Emblem";
export { IconButton } from "../ui/parts/IconButton";
export { later } from "../ui/parts/later";
export { capitalised, characterLabel, classes, counted, listing, signed, verdict } from "../ui/words";
export type { BoardProps, GameClient, HandProps, Player } from "./client";
export { useNamedCells } from "./mentions";
export { anchorPoint, at, FLIGHT_MS, prefersStillness } from "./motion";
export { shared } from "./shared";
