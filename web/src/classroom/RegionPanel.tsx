/** A region's own page: the shared draft while a turn is open, and what came of it afterwards. */
import { useRef, useState } from "preact/hooks";
import { Chronicle, Reveal, turnLabel } from "../games/frio/Chronicle";
import { OwnAccount } from "../games/frio/Ending";
import { IslandMap } from "../games/frio/IslandMap";
import { type Amounts, type Purpose, Purse } from "../games/frio/Purse";
import type { Homeland, View } from "../generated/classroom";
import { counted, listing } from "../shell/words";
import { islandOf, regionOf, SEATS, useLesson } from "./context";

/** The team's draft, with this phone's taps shown before the server has confirmed them. */
function useDraft({ draft }: Homeland): [Amounts, (purpose: Purpose, amount: number) => void] {
  const { snapshot, send } = useLesson();
  const [unconfirmed, setUnconfirmed] = useState<Partial<Amounts>>({});
  const inFlight = useRef(0);
  const change = async (purpose: Purpose, amount: number) => {
    setUnconfirmed((current) => ({ ...current, [purpose]: amount }));
    inFlight.current += 1;
    await send({ type: "edit_draft", turn: snapshot.turn, purpose, amount });
    inFlight.current -= 1;
    if (!inFlight.current) setUnconfirmed({});
  };
  return [{ defense: draft?.defense ?? 0, road: draft?.road ?? 0, ...unconfirmed }, change];
}

function Results({ homeland, view }: { homeland: Homeland; view: View }) {
  const { final_scores, layout, place } = homeland;
  if (!final_scores) {
    return (
      <p class="standing">
        You have <b>{counted(view.points[place % SEATS] ?? 0, "point")}</b>.
      </p>
    );
  }
  return (
    <>
      <h3>Your island's game is over</h3>
      <OwnAccount start={layout.start} accounts={view.accounts} />
      <p>The six regions ended with {listing(final_scores.map(String))} points.</p>
    </>
  );
}

function Welcome({ homeland }: { homeland: Homeland }) {
  const { send } = useLesson();
  return (
    <>
      <p class="placard">
        <span>Island {islandOf(homeland.place)}</span> <b>{regionOf(homeland.place)}</b>
      </p>
      <p>
        {homeland.teammates.length
          ? `Sit with ${listing(homeland.teammates)}.`
          : "Hold this up, so that your team can find you."}{" "}
        You start with {homeland.layout.start} points. Each turn you choose, in secret, how many go to defense
        and to a road.
      </p>
      <button type="button" class="button" onClick={() => send({ type: "choose_place", place: null })}>
        Choose another region
      </button>
    </>
  );
}

export function RegionPanel({ homeland }: { homeland: Homeland }) {
  const { snapshot, online, send } = useLesson();
  const [amounts, change] = useDraft(homeland);
  const { place, view, layout, draft, final_scores, teammates } = homeland;
  const seat = place % SEATS;
  const deciding = view !== null && snapshot.phase === "deciding" && !final_scores;
  const ready = draft?.ready ?? false;
  const history = view?.history ?? [];
  const marks = layout.regions.map(({ trade }, each) => ({
    trade,
    own: each === seat,
    ready: deciding && homeland.ready[each],
    caption: String(view?.points[each] ?? ""),
  }));
  const purse = deciding && (
    <Purse
      seat={seat}
      points={view.points[seat] ?? 0}
      road={view.road}
      layout={layout}
      amounts={amounts}
      locked={ready || !online}
      onChange={change}
    />
  );
  return (
    <div class="frio parchment">
      {view && (
        <header>
          <h2>
            {regionOf(place)} <small>island {islandOf(place)}</small>
          </h2>
          <p>{turnLabel({ turn: deciding ? view.turn : history.length, turns: view.turns })}</p>
        </header>
      )}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <section key="leaf" class="leaf" aria-label="Your region" tabIndex={0}>
        {view ? purse : <Welcome homeland={homeland} />}
        <div key="map" class="frio waters inset">
          <IslandMap history={history} marks={marks} calm={deciding} />
        </div>
        <Reveal key="reveal" history={history} account={view?.accounts.at(-1)} />
        {view && !deciding && <Results homeland={homeland} view={view} />}
        <Chronicle history={history} accounts={view?.accounts} />
        {view && teammates.length > 0 && <p>With you: {listing(teammates)}.</p>}
      </section>
      <footer>
        {deciding && (
          <>
            <p aria-live="polite">
              {draft
                ? `${ready ? "Marked ready" : "Last changed"} by ${draft.by}.`
                : "When time runs out, this draft counts."}
            </p>
            <button
              type="button"
              class={ready ? "button" : "button primary"}
              onClick={() => send({ type: "mark_ready", turn: snapshot.turn, ready: !ready, ...amounts })}
            >
              {ready ? "Reopen the draft" : "We are ready"}
            </button>
          </>
        )}
      </footer>
    </div>
  );
}
