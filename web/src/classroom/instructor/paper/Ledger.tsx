/** A region's true accounts, in the columns of the handout. It holds nothing that the region may not know. */
import { REGION_NAMES } from "../../../games/frio/geography";
import type { IslandLedgers } from "../../../generated/classroom";
import { useFetched } from "../../../ui/browser/http";
import { counted } from "../../../ui/words";
import { placeName, SEATS, useLesson } from "../../context";

export const LEDGER_COLUMNS = ["Turn", "Start", "− Defense", "− Road", "+ Trade", "− Plunder", "End"];

/** They are fetched again after each reveal or correction. */
export function useLedgers() {
  const { snapshot, hostToken } = useLesson();
  const { code, results_version } = snapshot;
  return useFetched<IslandLedgers[]>(`/client/classes/${code}/ledgers?at=${results_version}`, hostToken);
}

export function Ledger({ place, island }: { place: number; island: IslandLedgers }) {
  const seat = place % SEATS;
  const lines = island.regions[seat] ?? [];
  const notes = lines.flatMap(({ turn, corrected, plundered, decision }) => {
    const target = island.reports[turn - 1]?.target ?? seat;
    return [
      decision === "bot" && `Turn ${turn}: a bot decided.`,
      corrected && `Turn ${turn}: the slip was corrected.`,
      plundered > 0 &&
        target !== seat &&
        `Turn ${turn}: the pirates came inland from ${REGION_NAMES[target]} and took ${plundered}.`,
    ].filter(Boolean);
  });
  return (
    <section class="frio ledger" aria-label={`Ledger of ${placeName(place)}`}>
      <header>
        <h3>{placeName(place)}</h3>
        <b>{counted(lines.at(-1)?.after ?? island.start, "point")}</b>
      </header>
      <table>
        <thead>
          <tr>
            {LEDGER_COLUMNS.map((title) => (
              <th key={title}>{title}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {lines.map(({ turn, before, defense, road, traded, plundered, after }) => (
            <tr key={turn}>
              {[turn, before, defense, road, traded, plundered, after].map((figure, column) => (
                <td key={column}>{figure}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {notes.length > 0 && <p>{notes.join(" ")}</p>}
    </section>
  );
}
