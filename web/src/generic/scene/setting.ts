import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Choosing } from "./choosing";

/** What every part needs to know of the table that it lies on. */
export interface Setting {
  names: string[];
  pictureAt: (name: string) => string;
  /** The picture on the back of a card. */
  back: string;
  choosing?: Choosing;
}

export const SettingContext = createContext<Setting>({ names: [], pictureAt: String, back: "" });
export const useSetting = () => useContext(SettingContext);
