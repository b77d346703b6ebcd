import { useContext, useEffect, useRef } from "preact/hooks";
import type { GameInfo } from "../generated/server";
import { genericClient } from "../generic";
import type { GameClient } from "../sdk/client";
import { CatalogRefresh, useGameInfo } from "../ui/room/catalog";

const clients = import.meta.glob<GameClient>("../games/*/index.ts", { eager: true, import: "default" });

/** A game with its own browser code, or else with the generated table. */
export function useGame(id: string | undefined): { info: GameInfo; client: GameClient } | undefined {
  const info = useGameInfo(id);
  return info && { info, client: clients[`../games/${id}/index.ts`] ?? genericClient(info) };
}

/** A plugin may have been edited or mended while the server was away, so it is looked up again afterwards. */
export function useFreshPlugin(id: string | undefined, online: boolean, wasRefused: boolean): void {
  const refresh = useContext(CatalogRefresh);
  const mayBeStale = useRef(false);
  useEffect(() => {
    if (online && mayBeStale.current && !clients[`../games/${id}/index.ts`]) refresh();
    mayBeStale.current ||= online || wasRefused;
  }, [online, wasRefused]);
}
