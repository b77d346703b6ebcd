import type { Layout } from "../../generated/pride";
import { Motif } from "./art";
import { smallPrint } from "./smallPrint";

export function CardFace({ id, layout }: { id: string; layout: Layout }) {
  const card = layout.cards[id];
  if (!card) return null;
  return (
    <article key={id} class={`card-face ${card.kind}`} aria-label="The latest card">
      <header>
        <Motif kind={card.kind} /> {card.kind === "pirate" ? "pirates" : card.kind} <Motif kind={card.kind} />
      </header>
      <h2 style={smallPrint(card.title, 24)}>{card.title}</h2>
      <p class="tale" style={smallPrint(card.text, 130)}>
        {card.text}
      </p>
      <p class="rule">{layout.rules[id]}</p>
    </article>
  );
}
