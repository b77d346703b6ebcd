import type { Action, Event, Layout, View } from "../../generated/frio";
import type { GameClient } from "../../sdk";
import { Board } from "./Board";
import { Cover } from "./Cover";
import { Ending } from "./Ending";
import { Hand } from "./Hand";

export default { Cover, Board, Hand, Ending } satisfies GameClient<View, Layout, null, Action, Event>;
