/** Every island at once, for the projector. A tap on one shows it large. */
import { useState } from "preact/hooks";
import { INLAND_NEIGHBOUR, REGION_NAMES } from "../../games/frio/geography";
import { IslandMap, raidNews, roadNews, useIsLive } from "../../games/frio/IslandMap";
import { PledgeList, pledgedFor } from "../../games/frio/Pledges";
import type { IslandInfo, PlaceInfo, Report } from "../../generated/classroom";
import { Dialog } from "../../ui/parts/Dialog";
import { classes, counted } from "../../ui/words";
import { useLesson } from "../context";

const MOST_WITH_LETTERING = 6;
const MOST_WITH_SENTENCES = 20;

type Size = "large" | "small" | "tiny";

function revealInWords({ latest, pledged }: IslandInfo, report: Report, size: Size): string {
  const { parties, target, repelled, defense } = report;
  const region = REGION_NAMES[target];
  const outcome = `${repelled ? "missed" : "hit"} ${region}`;
  if (size === "tiny") return `${parties} ${outcome}`;
  if (size === "small")
    return `${counted(parties, "ship")} ${outcome}. Defense ${defense}${pledged ? ` (${pledged.defense}\u00a0pledged)` : ""}`;
  const inland = ` What ${region} cannot pay, ${REGION_NAMES[INLAND_NEIGHBOUR[target] ?? target]} does.`;
  const promise = pledged ? ` Defense pledged: ${pledged.defense}.` : "";
  return `${roadNews(latest)}. ${raidNews(report)}.${promise}${repelled ? "" : inland}`;
}

function playersOf({ played_by, members, bot }: PlaceInfo, isSetup: boolean): string {
  if (played_by === "paper") return "on paper";
  if (isSetup && played_by === "phones") return counted(members, "student");
  return bot ? "bot" : "";
}

function IslandView({ island, number, size }: { island: IslandInfo; number: number; size: Size }) {
  const { phase, turn } = useLesson().snapshot;
  const { places, latest, over, trade, points, pledges } = island;
  const live = useIsLive(latest);
  const report = latest.at(-1);
  const revealing = phase === "revealed" && report?.turn === turn;
  const isLettered = size === "large";
  const isReady = ({ members, played_by, bot, ready }: PlaceInfo) =>
    phase === "setup"
      ? !isLettered && (members > 0 || played_by === "paper")
      : phase === "deciding" && !over && (ready || bot);
  const marks = places.map((place, seat) => ({
    caption: points ? counted(points[seat] ?? 0, "point") : playersOf(place, phase === "setup"),
    points: points?.[seat],
    trade: trade?.[seat],
    // On a small map, a seal would cover the score.
    ready: isReady(place) && (isLettered || !points),
  }));
  const teams = places.filter((place) => !place.bot);
  let news = teams.length ? `${teams.filter(isReady).length} of ${teams.length} ready` : "Bots only";
  if (over) news = "Finished";
  if (phase === "setup") {
    const students = places.reduce((sum, place) => sum + place.members, 0);
    const isAllPaper = !students && places.some((place) => place.played_by === "paper");
    news = isAllPaper ? "On paper" : counted(students, "student");
  }
  if (revealing) news = revealInWords(island, report, size);
  return (
    <>
      <IslandMap history={latest} marks={marks} calm={!revealing} tiny={!isLettered} />
      <p>
        <b>Island {number}</b>{" "}
        <span
          key={news}
          class={classes(revealing && (report.repelled ? "good" : "bad"), revealing && live && "late")}
        >
          {news}
        </span>
        {pledges && !isLettered && (
          <span class="pledged">
            Pledged {pledgedFor("defense", pledges)} {size === "tiny" ? "+" : "defense,"}{" "}
            {pledgedFor("road", pledges)}
            {size === "small" && " road"}
          </span>
        )}
      </p>
      {pledges && isLettered && <PledgeList pledges={pledges} />}
    </>
  );
}

export function Archipelago({ beside }: { beside: boolean }) {
  const { islands } = useLesson().snapshot;
  const [enlarged, enlarge] = useState<number | null>(null);
  const count = islands.length;
  const breadth = beside ? 0.5 : count > MOST_WITH_SENTENCES ? 1.3 : 1;
  const columns = Math.ceil(Math.sqrt(count * breadth));
  const grid = { "--columns": columns, "--rows": Math.ceil(count / columns) };
  const size = count <= MOST_WITH_LETTERING ? "large" : count <= MOST_WITH_SENTENCES ? "small" : "tiny";
  const large = enlarged === null ? undefined : islands[enlarged];
  return (
    <section class="stage" aria-label="Islands">
      <ul
        class={classes("frio waters archipelago", size, grid["--rows"] === columns && "broad")}
        style={grid}
      >
        {islands.map((island, index) => (
          <li key={index} class="island-tile">
            <IslandView island={island} number={index + 1} size={size} />
            {count > 1 && (
              <button
                type="button"
                aria-label={`Enlarge island ${index + 1}`}
                onClick={() => enlarge(index)}
              />
            )}
          </li>
        ))}
      </ul>
      {enlarged !== null && large && (
        <Dialog title={`Island ${enlarged + 1}`} wide onClose={() => enlarge(null)}>
          <div class="frio waters island-tile enlarged">
            <IslandView island={large} number={enlarged + 1} size="large" />
          </div>
        </Dialog>
      )}
    </section>
  );
}
