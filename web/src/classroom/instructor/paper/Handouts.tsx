import "./handout.css";
import { IslandMap } from "../../../games/frio/IslandMap";
import type { Handout } from "../../../generated/classroom";
import { hostTokens } from "../../../ui/browser/device";
import { useFetched } from "../../../ui/browser/http";
import { useTitle } from "../../../ui/hooks";
import { Message } from "../../../ui/parts/Message";
import { classes, counted, listing } from "../../../ui/words";
import { LEDGER_COLUMNS } from "./Ledger";

const SLIPS_PER_PAGE = 14;
const LEDGER_ROWS = 12; // This is more than the usual game has, so that the paper does not give its end away.

function Rules({ handout: { layout, turns, islands }, labelled }: { handout: Handout; labelled: boolean }) {
  return (
    <section class="frio sheet">
      <header>
        <h2>The Isle of Frio</h2>
        <p>
          Island ______ Region ______________
          {labelled && <small>For island {listing(islands.map((island) => String(island + 1)))}</small>}
        </p>
      </header>
      <div class="columns">
        <div>
          <p>
            Your team governs one of six regions. It starts with <b>{counted(layout.start, "point")}</b>, can
            hold up to {layout.cap}, and never goes below 0.{" "}
            {turns === null
              ? "You are not told how many turns there are."
              : `The game lasts ${counted(turns, "turn")}.`}
          </p>
          <p>
            On turn 1, talk only within your team. After that, talk to anyone on your island. No other region
            is told what you spend.
          </p>
        </div>
        <IslandMap history={[]} marks={layout.regions.map(({ trade }) => ({ caption: `trade ${trade}` }))} />
      </div>
      {layout.pledges && (
        <p>
          <b>Pledges.</b> From turn 2, before you spend, you may hand in a pledge slip to say what you mean to
          give. Everyone sees it. It costs nothing, binds nobody, and can be changed.
        </p>
      )}
      <ol>
        <li>
          <b>Spend.</b> In secret, put any of your points toward defense and toward the road.
        </li>
        <li>
          <b>Road.</b> The island's points for it add up, and at {layout.road_cost} it is built. It then needs{" "}
          {layout.upkeep} each turn, or it falls and must be built anew. Extra points are lost.
        </li>
        <li>
          <b>Trade.</b> While the road stands, every region gains its trade, whether or not it paid.
        </li>
        <li>
          <b>Raid.</b> From {layout.smallest_raid} to {counted(layout.largest_raid, "ship")} attack a coastal
          region, by chance. Unless the island's total defense this turn matches them, that region loses a
          point for each ship. What it cannot pay comes from the inland region behind it, which the instructor
          then tells privately.
        </li>
      </ol>
      <table>
        <thead>
          <tr>
            {LEDGER_COLUMNS.map((title) => (
              <th key={title}>{title}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {Array.from({ length: LEDGER_ROWS }, (_, row) => (
            <tr key={row}>
              {Array.from({ length: 7 }, (_, column) => (
                <td key={column} />
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <small>From a classroom exercise by Dr. DeSart.</small>
    </section>
  );
}

function SlipSheet({ label, heading, advice }: { label: string; heading?: string; advice: string }) {
  return (
    <section class="frio sheet paper-slips" aria-label={label}>
      {Array.from({ length: SLIPS_PER_PAGE }, (_, slip) => (
        <div key={slip} class={classes(heading && "pledge-slip")}>
          <p>Island ____ Region __________ Turn ____</p>
          <p>
            <b>Defense</b> <i /> <b>Road</b> <i />
          </p>
          <small>
            {heading && <strong>{heading}</strong>} {advice}
          </small>
        </div>
      ))}
    </section>
  );
}

export function Handouts({ code }: { code: string }) {
  const { value: handouts, error } = useFetched<Handout[]>(
    `/client/classes/${code}/handouts`,
    hostTokens(code)[0],
  );
  useTitle("Handout · The Isle of Frio");
  if (!handouts) return <Message title="Handout">{error}</Message>;
  const hasPledges = handouts.some(({ layout }) => layout.pledges);
  return (
    <main class="handouts">
      <div class="row screen-only">
        <h1 class="grow sentence">
          One rules page and one page of slips for each region
          {hasPledges && ", and one of pledges where its island has them"}
        </h1>
        <button type="button" class="button primary" onClick={() => print()}>
          Print
        </button>
      </div>
      {handouts.map((handout, index) => (
        <Rules key={index} handout={handout} labelled={handouts.length > 1} />
      ))}
      <SlipSheet label="Decision slips" advice="Secret. Fold it, and hand it in." />
      {hasPledges && (
        <SlipSheet label="Pledge slips" heading="Pledge" advice="Public. Hand it in open, first." />
      )}
    </main>
  );
}
