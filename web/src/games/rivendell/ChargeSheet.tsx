import { useRef } from "preact/hooks";
import type { Charge, View } from "../../generated/rivendell";
import { Emblem } from "../../sdk";
import { ChargeCard } from "./Progress";
import type { Scene } from "./standing";

export function ChargeSheet({ charge, layout, players }: Scene & { charge: Charge }) {
  return (
    <article class="charge-sheet" aria-label="The charges">
      <h3>{layout.names[charge.sue]}, you are charged with</h3>
      {charge.cards.map((card) => (
        <p key={card}>
          <ChargeCard card={card} /> {layout.zones[card]?.accusation ?? layout.council_accusation}
        </p>
      ))}
      <p class="signed">
        Charged by <Emblem seat={charge.seat} /> {players[charge.seat]?.name}
      </p>
    </article>
  );
}

/** The latest charge, until the round after next. */
export function useRecentCharge(view: View): Charge | undefined {
  const seen = useRef({ charges: view.charges.length, round: 0 });
  if (seen.current.charges !== view.charges.length)
    seen.current = { charges: view.charges.length, round: view.round };
  return seen.current.round && view.round <= seen.current.round + 1 ? view.charges.at(-1) : undefined;
}
