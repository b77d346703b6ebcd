import type { Tile } from "../../generated/corporation";
import { classes, listing, type Player, signed } from "../../sdk";
import { select, useSelected } from "./selection";
import { TileArt } from "./TileArt";
import type { CorporationBoardProps } from "./types";

export function describe(tile: Tile, players: Player[]): string {
  const owner = tile.owner === null ? "for sale" : `${players[tile.owner]?.name}'s`;
  const built = tile.improvements.length ? `, with ${listing(tile.improvements)}` : "";
  return `${tile.industry}, ${owner}, happiness ${tile.happiness ? signed(tile.happiness) : 0}${built}`;
}

export function Grid({
  view,
  layout,
  players,
  inviting = [],
}: Pick<CorporationBoardProps, "view" | "layout" | "players"> & { inviting?: string[] }) {
  const selected = useSelected();
  const { conquest, last_disease } = view;
  const onOffer = view.offers.flatMap((deal) => [...deal.give_tiles, ...deal.take_tiles]);
  return (
    <div class="land-grid">
      {Object.entries(view.tiles).map(([cell, tile]) => (
        <button
          key={cell}
          type="button"
          class={classes(
            inviting.includes(cell) && "inviting",
            onOffer.includes(cell) && "on-offer",
            (cell === conquest?.source || cell === conquest?.target) && "embattled",
          )}
          data-cell={cell.startsWith("a") || cell.endsWith("1") ? cell : undefined}
          aria-label={`${cell}: ${describe(tile, players)}`}
          aria-pressed={cell === selected}
          onClick={() => select(cell === selected ? null : cell)}
        >
          <TileArt tile={tile} layout={layout} />
          {cell === last_disease && (
            <svg key={view.turn} class="germ" viewBox="0 0 24 24" aria-hidden="true">
              <path d="M12 1v22M1 12h22M4 4l16 16M20 4 4 20" />
              <circle cx="12" cy="12" r="6.5" />
            </svg>
          )}
        </button>
      ))}
    </div>
  );
}
