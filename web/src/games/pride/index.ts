import "@fontsource-variable/alegreya";
import "@fontsource-variable/alegreya/wght-italic.css";
import "./pride.css";
import { Board } from "./Board";
import { byEdition, Cover } from "./editions";
import { Hand } from "./Hand";
import * as season from "./season";
import { Ending } from "./Wedding";

export default {
  Cover,
  Board: byEdition(Board, season.Board),
  Hand: byEdition(Hand, season.Hand),
  Ending: byEdition(Ending, season.Ending),
};
