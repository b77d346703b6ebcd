/** A region's own page: the shared draft while a turn is open, and what came of it afterwards. */
import { Chronicle, Reveal, turnLabel } from "../../games/frio/Chronicle";
import { OwnAccount } from "../../games/frio/Ending";
import { IslandMap } from "../../games/frio/IslandMap";
import { PledgeButton, PledgeList } from "../../games/frio/Pledges";
import { Purse } from "../../games/frio/Purse";
import type { ClassSnapshot, OwnRegion, View } from "../../generated/classroom";
import { ArrivingButton } from "../../ui/parts/ArrivingButton";
import { classes, counted, listing } from "../../ui/words";
import { islandOf, regionOf, SEATS, useLesson } from "../context";
import type { Draft } from "./draft";
import type { Pledging } from "./pledge";

function Results({ region, view }: { region: OwnRegion; view: View }) {
  const { final_scores, layout, place } = region;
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

function Welcome({ region, teammates }: { region: OwnRegion; teammates: string[] }) {
  const { send } = useLesson();
  return (
    <>
      <p class="placard">
        <span>Island {islandOf(region.place)}</span> <b>{regionOf(region.place)}</b>
      </p>
      <p>
        {teammates.length
          ? `Sit with ${listing(teammates)}.`
          : "Hold this up, so that your team can find you."}{" "}
        You start with {counted(region.layout.start, "point")}. Each turn you choose, in secret, how many go
        to defense and to a road.
      </p>
      <button type="button" class="button" onClick={() => send({ type: "choose_place", place: null })}>
        Choose another region
      </button>
    </>
  );
}

function draftStatus({ draft: shared }: OwnRegion, { isUnsent, stored }: Draft): string {
  if (isUnsent)
    return `Not sent yet. For now, defense ${stored.defense} and road ${stored.road} would count.`;
  if (!shared) return "This draft counts when the turn is revealed.";
  if (shared.origin === "correction") return "A correction left you fewer points, so your draft was cut.";
  return `${shared.ready ? "Marked ready" : "Last changed"} by ${shared.by}.`;
}

/** Says why this phone cannot decide for its region, if it cannot. */
function outOfHand({ draft, played_by }: OwnRegion, { closed, is_time_up }: ClassSnapshot): string | null {
  if (draft?.origin === "slip") return `Your slip is in: defense ${draft.defense}, road ${draft.road}.`;
  if (closed) return "This class is closed.";
  if (played_by === "paper") return "Your region plays on paper. Hand your slip to the instructor.";
  if (played_by === "bot") return "The instructor has given your region to a bot.";
  return is_time_up
    ? `Time is up. Defense ${draft?.defense ?? 0} and road ${draft?.road ?? 0} will count.`
    : null;
}

interface RegionPanelProps {
  region: OwnRegion;
  draft: Draft;
  pledging: Pledging;
}

export function RegionPanel({ region, draft, pledging }: RegionPanelProps) {
  const { snapshot, online } = useLesson();
  const { place, view, layout, final_scores, members } = region;
  const teammates = members.filter(([id]) => id !== snapshot.me?.id).map(([, name]) => name);
  const seat = place % SEATS;
  const deciding = view !== null && snapshot.phase === "deciding" && !final_scores;
  const notByPhone = deciding ? outOfHand(region, snapshot) : null;
  const ready = region.draft?.ready ?? false;
  const takesPledges = deciding && layout.pledges && view.turn > 1;
  const mayPledge = takesPledges && !notByPhone && !ready;
  const history = view?.history ?? [];
  const marks = layout.regions.map(({ trade }, each) => ({
    trade,
    own: each === seat,
    ready: deciding && region.ready[each],
    caption: String(view?.points[each] ?? ""),
  }));
  const purse = deciding && !notByPhone && (
    <Purse
      seat={seat}
      points={view.points[seat] ?? 0}
      road={view.road}
      layout={layout}
      amounts={draft.amounts}
      stored={draft.isUnsent ? draft.stored : draft.amounts}
      locked={ready || !online || draft.isMarking}
      onChange={draft.change}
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
        {view ? purse : <Welcome region={region} teammates={teammates} />}
        {takesPledges && <PledgeList pledges={view.pledges} seat={seat} />}
        <div key="map" class="frio waters inset">
          <IslandMap history={history} marks={marks} calm={deciding} />
        </div>
        <Reveal key="reveal" history={history} account={view?.accounts.at(-1)} />
        {view && !purse && <Results region={region} view={view} />}
        <Chronicle history={history} accounts={view?.accounts} pastPledges={view?.past_pledges} />
        {view && teammates.length > 0 && <p>With you: {listing(teammates)}.</p>}
      </section>
      <footer class={classes(mayPledge && "pledging")}>
        {pledging.isUnsent && (
          <p role="status" class="unsent">
            Your pledge is not sent yet.
          </p>
        )}
        {notByPhone && <p role="status">{notByPhone}</p>}
        {purse && (
          <>
            <p aria-live="polite" class={classes(draft.isUnsent && "unsent")}>
              {draftStatus(region, draft)}
            </p>
            {mayPledge && (
              <PledgeButton
                initial={view.pledges[seat] ?? draft.amounts}
                most={layout.cap}
                blocked={!online || pledging.isSending}
                onPledge={pledging.make}
              />
            )}
            {ready ? (
              <ArrivingButton
                class="button"
                disabled={!online || draft.isMarking}
                onClick={() => draft.mark(false)}
              >
                Reopen the draft
              </ArrivingButton>
            ) : (
              <button
                type="button"
                class="button primary"
                disabled={!online || draft.isMarking}
                onClick={() => draft.mark(true)}
              >
                We are ready
              </button>
            )}
          </>
        )}
      </footer>
    </div>
  );
}
