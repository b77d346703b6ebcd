import "./rivendell.css";
import type { Action, Event, Guide, Layout, View } from "../../generated/rivendell";
import type { GameClient } from "../../sdk";
import { Board, Ending } from "./Board";
import { Cover } from "./Cover";
import { Hand } from "./Hand";

export default { Cover, Board, Hand, Ending } satisfies GameClient<View, Layout, Guide, Action, Event>;
