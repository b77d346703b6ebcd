import "./season.css";

export { Board } from "./Board";
export { Cover } from "./Cover";
export { Hand } from "./Hand";
export { Ending } from "./Weddings";
