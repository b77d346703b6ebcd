import { Lock } from "lucide-preact";
import { useState } from "preact/hooks";
import type { Action, Layout, View } from "../../generated/frio";
import { classes, type HandProps } from "../../sdk";
import { Chronicle, Reveal, turnLabel } from "./Chronicle";
import { PledgeButton, PledgeList } from "./Pledges";
import { Purse } from "./Purse";

type Props = HandProps<View, Layout, null, Action>;

// A pledge renews the prompt, and must not wipe the draft.
export const Hand = (props: Props) => <Turn key={props.view.turn} {...props} />;

function Turn({ seat, view, layout, blocked, act }: Props) {
  const [draft, setDraft] = useState({ defense: 0, road: 0 });
  const sealed = view.own_spending;
  const takesPledges = layout.pledges && view.turn > 1;
  const pledged = view.pledges[seat];
  return (
    <div class="frio parchment">
      <header>
        <h2>{layout.regions[seat]?.name}</h2>
        <p>{turnLabel(view)}</p>
      </header>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <section class="leaf" aria-label="Your region" tabIndex={0}>
        <Reveal history={view.history} account={view.accounts.at(-1)} />
        {takesPledges && <PledgeList pledges={view.pledges} seat={seat} />}
        <Purse
          seat={seat}
          points={view.points[seat] ?? 0}
          road={view.road}
          layout={layout}
          amounts={sealed ?? draft}
          locked={sealed !== null}
          onChange={(purpose, amount) => setDraft({ ...draft, [purpose]: amount })}
        />
        <Chronicle history={view.history} accounts={view.accounts} pastPledges={view.past_pledges} />
      </section>
      <footer class={classes(takesPledges && !sealed && "pledging")}>
        {takesPledges && !sealed && (
          <PledgeButton
            initial={pledged ?? draft}
            most={layout.cap}
            blocked={blocked}
            onPledge={(amounts) => act({ type: "pledge", ...amounts })}
          />
        )}
        {sealed ? (
          <p>Sealed. No other region will ever see it.</p>
        ) : (
          <button
            type="button"
            class="button primary"
            disabled={blocked}
            onClick={() => act({ type: "spend", ...draft })}
          >
            <Lock aria-hidden />{" "}
            {draft.defense + draft.road ? `Seal: spend ${draft.defense + draft.road}` : "Seal: spend nothing"}
          </button>
        )}
      </footer>
    </div>
  );
}
