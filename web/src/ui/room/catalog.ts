import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { About, GameInfo } from "../../generated/server";

/** The games that this server has installed. */
export const Catalog = createContext<GameInfo[]>([]);

/** Asks the server for its games again. */
export const CatalogRefresh = createContext(() => {});

export const useGames = () => useContext(Catalog);
export const useGameInfo = (id: string | undefined) => useGames().find((game) => game.about.id === id);

export const editionOption = (info: GameInfo) => info.options.find((option) => option.edition);

export function recommendedFor(about: About, seats: number): Record<string, unknown> {
  return { ...about.recommended, ...about.recommended_by_seats[seats] };
}
