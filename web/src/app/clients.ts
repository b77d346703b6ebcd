import type { GameInfo } from "../generated/server";
import { genericClient } from "../generic";
import type { GameClient } from "../sdk/client";
import { useGameInfo } from "../ui/room/catalog";

const clients = import.meta.glob<GameClient>("../games/*/index.ts", { eager: true, import: "default" });

/** A game with its own browser code, or else with the generated table. */
export function useGame(id: string | undefined): { info: GameInfo; client: GameClient } | undefined {
  const info = useGameInfo(id);
  return info && { info, client: clients[`../games/${id}/index.ts`] ?? genericClient(info) };
}
