import { classes, Emblem } from "../../sdk";
import { Portrait } from "./Portrait";
import type { RivendellBoardProps } from "./types";

export function ChargeCard({ card }: { card: string }) {
  return (
    <span class={`charge-card ${card}`} role="img" aria-label={`${card} card`}>
      {card.charAt(0).toUpperCase()}
    </span>
  );
}

/** Each seat's way toward its goal. */
export function Progress({
  view,
  layout,
  players,
}: Pick<RivendellBoardProps, "view" | "layout" | "players">) {
  const { deliveries_needed, cards_needed, pool_deliveries } = layout.options;
  const pooled = pool_deliveries && players.length > 2;
  return (
    <ol class="progress">
      {players.map(({ name, awaited }, seat) => {
        const own = Object.entries(view.pieces).filter(([, piece]) => piece.owner === seat);
        const playsSues = own.some(([, piece]) => piece.kind === "sue");
        const held = (playsSues ? view.delivered[seat] : view.cards[seat]) ?? [];
        const goal = playsSues ? deliveries_needed : cards_needed;
        const counting = playsSues && pooled ? view.delivered.flat().length : held.length;
        const task = playsSues
          ? `delivered${pooled ? " in all" : ""}`
          : counting >= goal
            ? "cards: can charge"
            : "cards";
        return (
          <li key={seat} class={classes(awaited && "awaited")} aria-label={name}>
            <h3>
              <Emblem seat={seat} /> <span class="clipped">{name}</span>
              {own.map(([id, { kind, cell }]) => (
                <svg
                  key={id}
                  class={classes("own", !cell && "gone")}
                  viewBox="-55 -55 110 110"
                  role="img"
                  aria-label={`${layout.names[id]}${cell ? "" : ", charged"}`}
                >
                  <Portrait id={id} kind={kind} />
                </svg>
              ))}
            </h3>
            <p>
              {held.map((item) =>
                playsSues ? (
                  <svg key={item} viewBox="-46 -46 92 92" role="img" aria-label={layout.names[item]}>
                    <Portrait id={item} kind="lo" />
                  </svg>
                ) : (
                  <ChargeCard key={item} card={item} />
                ),
              )}
              {Array.from({ length: Math.max(0, goal - counting) }, (_, slot) => (
                <i key={slot} />
              ))}
              <small>{view.out.includes(seat) ? "out" : `${counting} of ${goal} ${task}`}</small>
            </p>
          </li>
        );
      })}
    </ol>
  );
}
