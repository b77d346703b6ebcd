import type { Card, Layout } from "../../generated/pride";
import { Motif } from "./art";
import { smallPrint } from "./smallPrint";

interface PictureProps {
  card: Pick<Card, "kind" | "title" | "text">;
  rule: string;
  label: string;
  drawer?: string;
}

export function CardPicture({ card, rule, label, drawer }: PictureProps) {
  // A long rule takes some of the story's room.
  const taleRoom = 130 - Math.min(60, Math.max(0, rule.length - 55) / 2);
  return (
    <article class={`card-face ${card.kind}`} aria-label={label}>
      <header>
        <Motif kind={card.kind} /> {card.kind === "pirate" ? "pirates" : card.kind} <Motif kind={card.kind} />
        {drawer && <span class="whose clipped">{drawer}'s card</span>}
      </header>
      <h2 style={smallPrint(card.title, 24)}>{card.title}</h2>
      <p class="tale" style={smallPrint(card.text, taleRoom)}>
        {card.text}
      </p>
      <p class="rule" style={smallPrint(rule, 90)}>
        {rule}
      </p>
    </article>
  );
}

interface CardProps {
  id: string;
  layout: Layout;
  /** Its drawer's name. It stops another sister's "You miss a turn" from reading as the viewer's own. */
  drawer?: string;
}

export function CardFace({ id, layout, drawer }: CardProps) {
  const card = layout.cards[id];
  if (!card) return null;
  const rule = (drawer ? layout.reports[id]?.split("{}").join(drawer) : layout.rules[id]) ?? "";
  return <CardPicture key={id} card={card} rule={rule} label="The latest card" drawer={drawer} />;
}
