import "@fontsource/chakra-petch/latin-500.css";
import "@fontsource/chakra-petch/latin-700.css";
import "@fontsource/pirata-one/latin-400.css";
import "./theme.css";
import type { Action, Event, Guide, Layout, View } from "../../generated/torrent";
import type { GameClient } from "../../sdk";
import { Board } from "./Board";
import { Cover } from "./Cover";
import { Ending } from "./Ending";
import { Hand } from "./Hand";

export default { Cover, Board, Hand, Ending } satisfies GameClient<View, Layout, Guide, Action, Event>;
