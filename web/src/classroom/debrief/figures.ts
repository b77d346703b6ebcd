/** What a slide is, and the averages that slides are made of. */
import type { IslandDebrief, TurnTotals } from "../../generated/classroom";
import type { Series } from "./Chart";

export interface Shown extends IslandDebrief {
  number: number;
}

export interface Slide {
  title: string;
  finding: string;
  columns: string[];
  xTitle: string;
  yTitle: string;
  series: Series[];
  top?: number;
  blank?: string;
  dots?: number[][];
}

export const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);
export const mean = (values: number[]) => (values.length ? sum(values) / values.length : null);
export const about = (values: number[]) => Math.round((mean(values) ?? 0) * 10) / 10;
export const allTurns = (islands: Shown[]) => islands.flatMap((island) => island.turns);
export const turnNumbers = (islands: Shown[]) =>
  Array.from({ length: Math.max(...islands.map((island) => island.turns.length)) }, (_, turn) => turn);

/** For each turn, the mean over the islands that played it. */
export function byTurn(islands: Shown[], values: (island: Shown) => number[]): (number | null)[] {
  return turnNumbers(islands).map((turn) => mean(islands.flatMap((island) => values(island)[turn] ?? [])));
}

export const each = (figure: (turn: TurnTotals) => number) => (island: Shown) => island.turns.map(figure);

export function overTurns(islands: Shown[]) {
  return { columns: turnNumbers(islands).map((turn) => String(turn + 1)), xTitle: "Turn" };
}
