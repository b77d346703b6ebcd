/** The client for a game that brings no browser code. Only its cover is loaded before it is played. */
import type { GameInfo } from "../generated/server";
import { type GameClient, later } from "../sdk";
import { Cover } from "./Cover";

const Board = later(async () => (await import("./tables")).Board);
const Hand = later(async () => (await import("./tables")).Hand);
const Ending = later(async () => (await import("./tables")).Ending);

const made = new WeakMap<GameInfo, GameClient>();

export function genericClient(info: GameInfo): GameClient {
  const client: GameClient = made.get(info) ?? {
    Cover: () => <Cover about={info.about} picture={info.cover} />,
    Board: (props) => <Board {...props} info={info} />,
    Hand: (props) => <Hand {...props} info={info} />,
    Ending: (props) => <Ending {...props} info={info} />,
  };
  made.set(info, client);
  return client;
}
