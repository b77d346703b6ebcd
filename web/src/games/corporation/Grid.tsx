import "./grid.css";
import { Swords } from "lucide-preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Event, Tile } from "../../generated/corporation";
import { classes, listing, type Player, signed, useNamedCells } from "../../sdk";
import { frontierOf, TileArt } from "./art/TileArt";
import { select, useInvited, useSelected } from "./selection";
import { type CorporationBoardProps, dollars } from "./types";

const [COLUMNS, ROWS] = [[..."abcdefgh"], [..."12345678"]];
const ARROWS: Record<string, number> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  ArrowUp: -COLUMNS.length,
  ArrowDown: COLUMNS.length,
};

export function describe(tile: Tile, players: Player[]): string {
  const owner = tile.owner === null ? "for sale" : `${players[tile.owner]?.name}'s`;
  const built = tile.improvements.length ? `, with ${listing(tile.improvements)}` : "";
  return `${tile.industry}, ${owner}, happiness ${tile.happiness ? signed(tile.happiness) : 0}${built}`;
}

/** The cells in an event's line of the log. */
function cellsIn(event: Event): readonly string[] {
  if (event.type === "turn_began") return [event.disease];
  if (event.type === "spent") return [event.tile];
  if (event.type === "fought") return [event.outcome.source, event.outcome.target];
  return event.type === "dealt" ? [...event.deal.give_tiles, ...event.deal.take_tiles] : [];
}

type GridProps = Pick<CorporationBoardProps, "view" | "layout" | "players" | "events">;

export function Grid({ view, layout, players, events }: GridProps) {
  const [selected, invited, mentioned] = [useSelected(), useInvited() ?? [], useNamedCells()];
  // The land is one stop for the Tab key, and the arrow keys move within it.
  const [tabStop, setTabStop] = useState(0);
  const { conquest, last_disease } = view;
  const tiles = Object.values(view.tiles);
  const onOffer = view.offers.flatMap((deal) => [...deal.give_tiles, ...deal.take_tiles]);
  const embattled = conquest ? [conquest.source, conquest.target] : [];
  const named = mentioned.length ? mentioned : events.flatMap(cellsIn);
  const land = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    land.current?.querySelector(`[data-cell="${mentioned[0]}"]`)?.scrollIntoView({ block: "nearest" });
  }, [mentioned[0]]);
  const walk = (event: KeyboardEvent, place: number) => {
    const step = ARROWS[event.key];
    if (!step) return;
    event.preventDefault();
    land.current?.querySelectorAll("button")[place + step]?.focus();
  };
  return (
    <div class="survey">
      {Object.entries({ files: COLUMNS, ranks: ROWS }).map(([axis, marks]) => (
        <p key={axis} class={axis} aria-hidden="true">
          {marks.map((mark) => (
            <span key={mark}>{mark}</span>
          ))}
        </p>
      ))}
      <div ref={land} class="land-grid">
        {Object.entries(view.tiles).map(([cell, tile], place) => {
          const canBuy = invited.some((action) => action.type === "buy" && action.tile === cell);
          const canAttack = invited.some((action) => action.type === "attack" && action.target === cell);
          const lights = classes(
            named.includes(cell) && "named",
            onOffer.includes(cell) && "on-offer",
            embattled.includes(cell) && "embattled",
          );
          return (
            <button
              key={cell}
              type="button"
              class={lights}
              data-cell={cell}
              aria-label={`${cell}: ${describe(tile, players)}`}
              aria-description={canBuy ? "You can buy it" : canAttack ? "You can attack it" : undefined}
              aria-pressed={cell === selected}
              tabIndex={place === tabStop ? 0 : -1}
              onFocus={() => setTabStop(place)}
              onKeyDown={(event) => walk(event, place)}
              onClick={() => select(cell === selected ? null : cell)}
            >
              <TileArt
                tile={tile}
                layout={layout}
                isMirrored={(place * 7) % 5 < 2}
                frontier={frontierOf(tiles, place, COLUMNS.length)}
              />
              {cell === last_disease && (
                <svg key={view.turn} class="germ" viewBox="0 0 24 24" aria-hidden="true">
                  <path d="M12 1v22M1 12h22M4 4l16 16M20 4 4 20" />
                  <circle cx="12" cy="12" r="6.5" />
                </svg>
              )}
              {canBuy && (
                <i
                  class="for-sale"
                  data-price={dollars(layout.prices.industries[tile.industry]?.cost ?? 0)}
                />
              )}
              {canAttack && <Swords class="in-reach" aria-hidden />}
            </button>
          );
        })}
      </div>
    </div>
  );
}
