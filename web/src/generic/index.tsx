/** The table for a game that brings no browser code. It is drawn from the shape of the game's views. */
import "./generic.css";
import type { GameInfo } from "../generated/server";
import type { GameClient } from "../sdk";
import { Board } from "./Board";
import { Cover } from "./Cover";
import { Ending } from "./Ending";
import { Hand } from "./Hand";

const made = new WeakMap<GameInfo, GameClient>();

export function genericClient(info: GameInfo): GameClient {
  const client: GameClient = made.get(info) ?? {
    Cover: () => <Cover about={info.about} />,
    Board: (props) => <Board {...props} info={info} />,
    Hand: (props) => <Hand {...props} info={info} />,
    Ending: (props) => <Ending {...props} info={info} />,
  };
  made.set(info, client);
  return client;
}
