import "./corporation.css";
import type { Action, Event, Guide, Layout, View } from "../../generated/corporation";
import type { GameClient } from "../../sdk";
import { Board } from "./Board";
import { Cover } from "./Cover";
import { Ending } from "./Ending";
import { Hand } from "./Hand";

export default { Cover, Board, Hand, Ending } satisfies GameClient<View, Layout, Guide, Action, Event>;
