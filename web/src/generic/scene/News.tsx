import type { StoryLine } from "../../generated/server";

const MOVES_TOLD = 3;

/** Says on a phone what has just happened. Its height is fixed, and older moves show only if they fit. */
export function News({ story }: { story: StoryLine[] }) {
  const recent = story.slice(-40).filter(({ step }) => step > 0);
  const steps = [...new Set(recent.map(({ step }) => step))].slice(-MOVES_TOLD).reverse();
  return (
    <section class="news" aria-label="Just now">
      {!steps.length && <p>The game has begun.</p>}
      {steps.map((each) => (
        <p key={each}>{recent.flatMap(({ step, text }) => (step === each ? [text] : [])).join(" ")}</p>
      ))}
    </section>
  );
}
