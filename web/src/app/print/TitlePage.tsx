import type { Printout } from "../../generated/server";
import type { Kit, Part } from "../../sdk/print/kit";
import type { Page } from "./imposition";

/** Any more are listed with the rules. */
export const CHANGES_SHOWN = 10;

interface TitlePageProps {
  printout: Printout;
  kit?: Kit;
  rulePages: number;
  pages: Page[];
}

const pageSpan = (first: number, last: number) => (first < last ? `${first}–${last}` : first);

function Contents({ kit, rulePages, pages }: TitlePageProps) {
  const pagesOf = (part: Part) => {
    const holds = pages.map((page) => page.blocks.some((block) => block.part === part));
    return pageSpan(holds.indexOf(true) + rulePages + 2, holds.lastIndexOf(true) + rulePages + 2);
  };
  const amount = ({ form, pieces }: Part) => (form === "board" ? 1 : pieces.length);
  return (
    <table class="contents">
      <thead>
        <tr>
          <th colSpan={2}>In these pages</th>
          <th>Page</th>
        </tr>
      </thead>
      <tbody>
        <tr>
          <td />
          <td>Rules</td>
          <td>{pageSpan(2, rulePages + 1)}</td>
        </tr>
        {kit?.parts.map((part) => (
          <tr key={part.name}>
            <td>{amount(part)}</td>
            <td>{part.name}</td>
            <td>{pagesOf(part)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Differences({ printout: { rules_name, changes } }: { printout: Printout }) {
  const more = changes.length - CHANGES_SHOWN;
  return (
    <>
      <h2>This copy: {rules_name}</h2>
      <p>
        {changes.length
          ? "Its rules and parts have its own numbers. It differs from the game as written as follows."
          : "Its numbers are those of the game as written."}
      </p>
      <ul>
        {changes.slice(0, CHANGES_SHOWN).map((change) => (
          <li key={change}>{change}</li>
        ))}
        {more > 0 && <li>And {more} more, listed after the rules.</li>}
      </ul>
    </>
  );
}

export function TitlePage(props: TitlePageProps) {
  const { printout, kit } = props;
  const { about, seats } = printout;
  return (
    <div class="title-page" data-fit="The first page">
      <header>
        <div>
          <p class="eyebrow">Print and play</p>
          <h1>
            {about.title}
            {kit?.subtitle && <small> {kit.subtitle}</small>}
          </h1>
          <p class="credit">
            {kit?.subtitle ? "After" : "By"} {about.designers}
          </p>
          <p>{about.blurb}</p>
          <p class="eyebrow">
            {about.min_seats < seats && `${about.min_seats} to `}
            {seats} players
          </p>
        </div>
        {kit && (
          <div class="box-art">
            <kit.Cover />
          </div>
        )}
      </header>
      <div class="halves">
        <div>
          <Contents {...props} />
        </div>
        <div>
          {kit ? (
            <>
              <h2>You also need</h2>
              <ul>
                {["Scissors", ...kit.needs].map((need) => (
                  <li key={need}>{need}</li>
                ))}
              </ul>
            </>
          ) : (
            <p>This game has no printed parts, so these pages hold only its rules.</p>
          )}
          <Differences printout={printout} />
        </div>
      </div>
      {kit && (
        <footer>
          <h2>Making it</h2>
          <p>
            Print on one side, at 100%. Stiff paper keeps cards from showing through. Cut along the grey
            lines, between the black marks.{" "}
            {kit.parts.some((part) => part.form === "board") &&
              "Trim the board's panels, and lay them so that joins with the same number meet. "}
            Pages without marks stay whole.
          </p>
          <p class="ruler">At the right size, this line is 10 cm long.</p>
        </footer>
      )}
    </div>
  );
}
