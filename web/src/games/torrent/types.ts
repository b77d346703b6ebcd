import type { Action, Event, File, Guide, Layout, View } from "../../generated/torrent";
import type { BoardProps, HandProps } from "../../sdk";

export type Kind = File["kind"];
export type TorrentBoardProps = BoardProps<View, Layout, Event>;
export type TorrentHandProps = HandProps<View, Layout, Guide, Action>;

/** Bandwidth to one decimal, rounded down so that a server never looks roomier than it is. */
export const bandwidth = (amount: number) => String(Math.floor(amount * 10 + 1e-9) / 10);
