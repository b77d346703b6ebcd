import type { Layout } from "../../generated/pride";
import { Motif } from "./art";
import { smallPrint } from "./smallPrint";

interface CardProps {
  id: string;
  layout: Layout;
  /** Its drawer's name. It stops another sister's "You miss a turn" from reading as the viewer's own. */
  drawer?: string;
}

export function CardFace({ id, layout, drawer }: CardProps) {
  const card = layout.cards[id];
  if (!card) return null;
  return (
    <article key={id} class={`card-face ${card.kind}`} aria-label="The latest card">
      <header>
        <Motif kind={card.kind} /> {card.kind === "pirate" ? "pirates" : card.kind} <Motif kind={card.kind} />
        {drawer && <span class="whose clipped">{drawer}'s card</span>}
      </header>
      <h2 style={smallPrint(card.title, 24)}>{card.title}</h2>
      <p class="tale" style={smallPrint(card.text, 130)}>
        {card.text}
      </p>
      <p class="rule">{drawer ? layout.reports[id]?.split("{}").join(drawer) : layout.rules[id]}</p>
    </article>
  );
}
