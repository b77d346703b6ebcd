import "./season.css";

export { Board } from "./Board";
export { Hand } from "./Hand";
export { Ending } from "./Weddings";
