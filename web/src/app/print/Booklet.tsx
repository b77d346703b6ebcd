/** All the pages of one copy. */
import { render } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Printout } from "../../generated/server";
import { describedKit } from "../../generic/scene/Print";
import type { Kit } from "../../sdk/print/kit";
import { paginate, shrinkToFit } from "./fitting";
import { impose, isTall } from "./imposition";
import { Pieces, Sheet } from "./Sheet";
import { CHANGES_SHOWN, TitlePage } from "./TitlePage";

export interface Proof {
  pages: number;
  too_long: string[];
}

const kits = import.meta.glob<(printout: Printout) => Kit>("../../games/*/Print.tsx", {
  eager: true,
  import: "default",
});

function Appendix({ kit, changes }: { kit?: Kit; changes: string[] }) {
  return (
    <>
      {kit?.steps[0] && <h2>Playing on paper</h2>}
      {kit?.steps[0] && <p>Where the rules speak of a screen, the printed parts take its place.</p>}
      {kit?.steps.map(([heading, text]) => (
        <p key={heading}>
          <strong>{heading}.</strong> {text}
        </p>
      ))}
      {changes.length > CHANGES_SHOWN && (
        <>
          <h2>How this copy differs</h2>
          <ul>
            {changes.map((change) => (
              <li key={change}>{change}</li>
            ))}
          </ul>
        </>
      )}
    </>
  );
}

/** Measures text, so the fonts must have loaded. */
export function planOf(printout: Printout) {
  const made = kits[`../../games/${printout.about.id}/Print.tsx`]?.(printout) ?? describedKit(printout);
  const kit = made && { ...made, parts: made.parts.filter((part) => part.pieces.length) };
  const text = document.createElement("div");
  render(<Appendix kit={kit} changes={printout.changes} />, text);
  // The game's own Markdown, rendered with HTML switched off.
  text.insertAdjacentHTML("afterbegin", printout.rulebook);
  return { printout, kit, rules: paginate(text), pages: impose(kit?.parts ?? []) };
}

export type Plan = ReturnType<typeof planOf>;

export function Booklet({ plan, onProof }: { plan: Plan; onProof: (proof: Proof) => void }) {
  const { printout, kit, rules, pages } = plan;
  const root = useRef<HTMLElement>(null);
  const game = printout.about.title;
  useLayoutEffect(() => {
    if (root.current) onProof({ pages: root.current.children.length, too_long: shrinkToFit(root.current) });
  }, [plan]);
  return (
    <main ref={root}>
      <Sheet game="Made with Parley" subject="Parts and credits" number={1}>
        <TitlePage printout={printout} kit={kit} rulePages={rules.length} pages={pages} />
      </Sheet>
      {rules.map((html, index) => (
        <Sheet key={index} game={game} subject="Rules" number={index + 2}>
          <article class="rules" data-fit="The rules" dangerouslySetInnerHTML={{ __html: html }} />
        </Sheet>
      ))}
      {pages.map((page, index) => (
        <Sheet
          key={index}
          game={game}
          subject={page.blocks.map((block) => block.part.name).join(" · ")}
          number={index + rules.length + 2}
          tall={isTall(page)}
        >
          <div class={`parts ${kit?.theme}`}>
            {page.blocks.map((block) => (
              <Pieces key={block.part.name} block={block} />
            ))}
          </div>
        </Sheet>
      ))}
    </main>
  );
}
