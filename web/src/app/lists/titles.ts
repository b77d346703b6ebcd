import { editionOption, useGameInfo } from "../../ui/room/catalog";

/** A game that is no longer installed goes by its id. */
export function useGameTitle(game: string, edition: string | null): string {
  const info = useGameInfo(game);
  if (!info) return game;
  const { title } = info.about;
  return edition ? `${title}: ${editionOption(info)?.choices[edition] ?? edition}` : title;
}
