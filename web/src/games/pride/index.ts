import "@fontsource-variable/alegreya";
import "@fontsource-variable/alegreya/wght-italic.css";
import "./pride.css";
import type { Action, Event, Guide, Layout, View } from "../../generated/pride";
import type { GameClient } from "../../shell/games";
import { Board } from "./Board";
import { Hand } from "./Hand";
import { Cover, Ending } from "./Wedding";

export default { Cover, Board, Hand, Ending } satisfies GameClient<View, Layout, Guide, Action, Event>;
