/** The regions' ledgers: one at a time to show to its team, or all on a page to cut up. */
import "./paper.css";
import { BookOpen, Printer } from "lucide-preact";
import { useState } from "preact/hooks";
import { INLAND_NEIGHBOUR } from "../../../games/frio/geography";
import { served } from "../../../ui/browser/root";
import { Choice } from "../../../ui/parts/Choice";
import { DialogButton } from "../../../ui/parts/Dialog";
import { Message } from "../../../ui/parts/Message";
import { listing } from "../../../ui/words";
import {
  islandOf,
  isOnPaper,
  lastRevealed,
  placeName,
  regionOf,
  regionsOf,
  SEATS,
  useLesson,
} from "../../context";
import { Ledger, useLedgers } from "./Ledger";

function OneLedger() {
  const { code, islands } = useLesson().snapshot;
  const { value: ledgers, error } = useLedgers();
  const [place, pick] = useState<number | null>(null);
  const regions = regionsOf(islands);
  const island = place === null ? undefined : ledgers?.[islandOf(place) - 1];
  const unaware = regions.filter(isOnPaper).filter((region) => {
    const { reports = [], regions: lines = [] } = ledgers?.[islandOf(region.place) - 1] ?? {};
    const seat = region.place % SEATS;
    return lines[seat]?.some(({ turn, plundered }) => plundered > 0 && reports[turn - 1]?.target !== seat);
  });
  return (
    <>
      <div class="row">
        <Choice<number | null>
          label="Region"
          value={place}
          options={[
            [null, "Choose one"],
            ...regions.map(
              (each) => [each.place, `${placeName(each.place)}${isOnPaper(each) ? " (paper)" : ""}`] as const,
            ),
          ]}
          onChange={pick}
        />
        <a class="button" href={served(`/c/${code}/ledgers`)} target="_blank" rel="noreferrer">
          <Printer aria-hidden /> Print ledgers
        </a>
      </div>
      {error && <p class="problem-text">{error}</p>}
      {place !== null && island ? (
        <Ledger place={place} island={island} />
      ) : (
        <>
          <p class="muted">
            A ledger holds only what its own region may know, so you can show it to that team.
          </p>
          {unaware.length > 0 && (
            <>
              <p>
                Pirates have reached these regions inland, which the projector does not show. Tell them
                privately.
              </p>
              <div class="row">
                {unaware.map((each) => (
                  <button key={each.place} type="button" class="button" onClick={() => pick(each.place)}>
                    {placeName(each.place)}
                  </button>
                ))}
              </div>
            </>
          )}
        </>
      )}
    </>
  );
}

export function LedgersButton() {
  return (
    <DialogButton
      title="Ledgers"
      wide
      label={
        <>
          <BookOpen aria-hidden /> Ledgers
        </>
      }
    >
      <OneLedger />
    </DialogButton>
  );
}

/** Goes by what the whole island knows, since the console shows no secret unasked. */
export function InlandReminder() {
  const { snapshot } = useLesson();
  const exposed = regionsOf(snapshot.islands).filter((region) => {
    const report = region.island.latest.at(-1);
    const isFresh = report?.turn === lastRevealed(snapshot) && !report.repelled;
    return isFresh && isOnPaper(region) && INLAND_NEIGHBOUR[report.target] === region.place % SEATS;
  });
  if (!exposed.length) return null;
  const named =
    exposed.length > 3
      ? `${exposed.length} regions`
      : listing(exposed.map(({ place }) => `${regionOf(place)} on island ${islandOf(place)}`));
  return (
    <p class="notice">
      The last raids may have reached {named}, on paper. Look in <b>Ledgers</b>, and tell them privately.
    </p>
  );
}

export function LedgerSheets() {
  const { islands, console } = useLesson().snapshot;
  const { value: ledgers, error } = useLedgers();
  const regions = regionsOf(islands);
  const [showsAll, showAll] = useState(!regions.some(isOnPaper));
  if (!console) return <Message title="This browser no longer runs the class" />;
  if (!ledgers?.length)
    return <Message title="Ledgers">{error ?? (ledgers && "Play has not begun.")}</Message>;
  return (
    <main class="handouts">
      <div class="row screen-only">
        <h1 class="grow sentence">Cut these apart, and give each to its own region</h1>
        <Choice
          label="Regions"
          value={showsAll}
          options={[
            [false, "Those on paper"],
            [true, "All"],
          ]}
          onChange={showAll}
        />
        <button type="button" class="button primary" onClick={() => print()}>
          Print
        </button>
      </div>
      <div class="sheet ledgers">
        {regions.map((region) => {
          const island = ledgers[islandOf(region.place) - 1];
          const isShown = island && (showsAll || isOnPaper(region));
          return isShown && <Ledger key={region.place} place={region.place} island={island} />;
        })}
      </div>
    </main>
  );
}
