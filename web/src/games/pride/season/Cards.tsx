/** The faces of the cards and the suitors. They take only content, so that they can be printed. */
import type { ComponentChildren } from "preact";
import type { CardWords, SeasonCard, Suitor } from "../../../generated/pride";
import { Letter, Motif, Rancher } from "../art";
import { smallPrint } from "../smallPrint";
import { Glyph, type GlyphName, Likeness } from "./art";

export const MEANINGS = {
  wit: "wit",
  music: "music",
  dancing: "dancing",
  reputation: "reputation",
  pirates: "pirates bested",
  challenges: "sisters bested",
} as const;
export const QUALITIES = Object.keys(MEANINGS) as (keyof typeof MEANINGS)[];

export function Stat({
  name,
  children,
}: {
  name: GlyphName & keyof typeof MEANINGS;
  children: ComponentChildren;
}) {
  return (
    <span class="stat" title={MEANINGS[name]} data-name={name}>
      <Glyph name={name} />
      <b>{children}</b>
      <span class="unseen"> {MEANINGS[name]} </span>
    </span>
  );
}

interface CardProps {
  card: SeasonCard;
  /** Without them, the two ways out are left off. */
  words?: CardWords;
  /** Shown in place of the predicament, once it is settled. */
  sequel?: ComponentChildren;
  /** Its drawer's name. The card says "you", and others see it too. */
  drawer?: string;
}

export function CardFace({ card, words, sequel, drawer }: CardProps) {
  return (
    <article class={`predicament ${card.kind}`} aria-label={card.title}>
      <header>
        <Motif kind={card.kind} /> <h2 style={smallPrint(card.title, 29)}>{card.title}</h2>{" "}
        <Motif kind={card.kind} />
      </header>
      {drawer && <p class="drawer clipped">{drawer}'s card</p>}
      <svg class="illustration" viewBox="0 0 100 100" aria-hidden="true">
        {card.kind === "pirate" ? <Rancher /> : <Letter />}
      </svg>
      {sequel ?? (
        <p class="story" style={smallPrint(card.text, 100)}>
          {card.text}
        </p>
      )}
      {words && (
        <div class="ways">
          <p>
            <b>{card.sure}</b> {words.sure}
          </p>
          <p>
            <b>Dare: {card.dare}</b> {words.test}: {words.won}, or else {words.lost}
          </p>
        </div>
      )}
    </article>
  );
}

/** With both its endings, as on paper. */
export function PredicamentInFull({ card, words }: Pick<CardProps, "card" | "words">) {
  const sequel = (
    <>
      <p class="story">{card.text}</p>
      <div class="courses">
        <p>
          <b>{card.sure}:</b> {words?.sure}
        </p>
        <p>
          <b>Dare: {card.dare}.</b> {words?.test}.
        </p>
        <p>
          <b>Won: {words?.won}.</b> <i>{card.won}</i>
        </p>
        <p>
          <b>Lost: {words?.lost}.</b> <i>{card.lost}</i>
        </p>
      </div>
    </>
  );
  return <CardFace card={card} sequel={sequel} />;
}

export function Conditions({ suitor }: { suitor: Suitor }) {
  return (
    <p class="stats">
      {QUALITIES.filter((name) => suitor[name]).map((name) => (
        <Stat key={name} name={name}>
          {suitor[name]}
        </Stat>
      ))}
      {suitor.reputation_at_most > 0 && <Stat name="reputation">{suitor.reputation_at_most} or less</Stat>}
    </p>
  );
}

/** `children` go in place of his conditions. */
export function SuitorCard({ suitor, children }: { suitor: Suitor; children?: ComponentChildren }) {
  return (
    <article class="suitor" aria-label={suitor.name}>
      <Likeness hat={suitor.hat} />
      <p class="worth">
        {suitor.points} <span class="unseen">points</span>
      </p>
      <h3>{suitor.name}</h3>
      <p class="character">{suitor.text}</p>
      {children || <Conditions suitor={suitor} />}
    </article>
  );
}
