/** What a game's browser code is given, and what it must provide. */
import type { ComponentType } from "preact";
import type { MoveLabel, Result, StoryLine } from "../generated/server";

export interface Player {
  name: string;
  isBot: boolean;
  awaited: boolean;
  offline: boolean;
}

export interface BoardProps<View, Layout, Event> {
  view: View;
  layout: Layout;
  players: Player[];
  result: Result | null;
  /** What has just happened, to animate. Empty after a jump, such as a reload. */
  events: Event[];
}

export interface HandProps<View, Layout, Guide, Action, Event = unknown> {
  seat: number;
  view: View;
  layout: Layout;
  guide: Guide;
  players: Player[];
  legalActions: Action[];
  /** Words for each legal action. Only a game without browser code of its own is sent them. */
  labels: MoveLabel[];
  /** What the shared screen is shown. */
  tableView: View;
  /** True while a move is on its way, or the table cannot take one. */
  blocked: boolean;
  act: (action: Action) => void;
  /** Makes several moves together or not at all. One take-back undoes them, so each must allow that. */
  actInOneGo: (actions: Action[]) => void;
  /** For an optional move: makes it as soon as it is legal, however the game moves meanwhile. */
  intend: (action: Action | null) => void;
  intended: Action | null;
  events: Event[];
  /** The seat's log so far. */
  story?: StoryLine[];
  /** Changes whenever the seat faces a new decision. Use it as the key of anything half chosen. */
  prompt: string;
}

/** What `games/<id>/index.ts` exports as its default. */
export interface GameClient<
  View = unknown,
  Layout = unknown,
  Guide = unknown,
  Action = unknown,
  Event = unknown,
> {
  /** The usual edition has no name. */
  Cover: ComponentType<{ edition?: string }>;
  Board: ComponentType<BoardProps<View, Layout, Event>>;
  Hand: ComponentType<HandProps<View, Layout, Guide, Action, Event>>;
  Ending: ComponentType<BoardProps<View, Layout, Event>>;
}
