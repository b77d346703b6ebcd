import "@fontsource-variable/alegreya";
import "@fontsource/alegreya-sc/latin-700.css";
import "./island.css";
import { useId, useRef } from "preact/hooks";
import type { Report } from "../../generated/frio";
import { classes, counted } from "../../sdk";
import {
  ANCHORAGES,
  COASTLINE,
  HEARTLAND,
  INLAND,
  PEAKS,
  PINES,
  REGION_NAMES,
  ROAD,
  TERRITORIES,
  TOWNS,
} from "./geography";
import { FLAME, Peak, Pine, PirateShip, SHIELD, Town } from "./scenery";

/** Where each region's trade is drawn on a tiny map, clear of its neighbours and of the raid. */
const TINY_COINS = ["108 -30", "108 50", "-120 10", "120 10", "-108 -30", "-108 50"];

interface RegionMark {
  /** Under the region's name. */
  caption?: string;
  /** Where the map is too small for captions, these take the town's place. */
  points?: number;
  trade?: number;
  ready?: boolean;
  own?: boolean;
}

interface IslandMapProps {
  /** The turns so far, or the last of them. */
  history: Report[];
  marks?: RegionMark[];
  /** While a turn is being decided, last turn's ships have left. */
  calm?: boolean;
  /** Too small for lettering. */
  tiny?: boolean;
}

/** Whether the latest turn was revealed while this was on screen, and so should be acted out. */
export function useIsLive(history: Report[]): boolean {
  const turn = history.at(-1)?.turn ?? 0;
  const firstSeen = useRef(turn);
  return turn !== firstSeen.current;
}

export function roadNews(history: Report[]): string {
  const stood = history.at(-2)?.road ?? false;
  if (history.at(-1)?.road) return stood ? "The road holds" : "The road is built";
  if (stood) return "The road falls";
  return history.some((report) => report.road) ? "The road lies in ruins" : "No road yet";
}

export function raidNews({ parties, target, repelled, defense }: Report): string {
  const outcome = repelled ? "beaten off" : "it is plundered";
  return `${counted(parties, "ship")} at ${REGION_NAMES[target]}, against defense ${defense}: ${outcome}`;
}

function Raid({ report, tiny }: { report: Report; tiny?: boolean }) {
  const anchorage = ANCHORAGES[report.target];
  const [townX = 0, townY = 0] = TOWNS[report.target] ?? [];
  if (!anchorage) return null;
  const { at, from } = anchorage;
  const size = report.parties > 4 ? 0.62 : 1;
  const abreast = report.parties > 4 ? 3 : 2;
  return (
    <>
      <g class="fleet" style={{ "--from": `${from * 220}px` }}>
        {Array.from({ length: report.parties }, (_, ship) => {
          const x = at[0] + from * ((ship % abreast) * 74 * size - 40);
          const y = at[1] - 26 + Math.floor(ship / abreast) * 62 * size + (ship % 2) * 8;
          return (
            <g key={ship} transform={`translate(${x} ${y}) scale(${size})`}>
              <PirateShip />
            </g>
          );
        })}
      </g>
      <g transform={`translate(${townX + from * (tiny ? 112 : 76)} ${townY - 14}) scale(${tiny ? 1.6 : 1})`}>
        <g class={classes("outcome", report.repelled ? "held" : "burning")}>
          <path d={report.repelled ? SHIELD : FLAME} transform="scale(1.25)" />
          <text y="15">{report.repelled ? report.defense : `−${report.parties}`}</text>
        </g>
      </g>
    </>
  );
}

function Region({
  seat,
  mark,
  trading,
  tiny,
}: {
  seat: number;
  mark: RegionMark;
  trading: boolean;
  tiny?: boolean;
}) {
  const [x = 0, y = 0] = TOWNS[seat] ?? [];
  const inward = x < 500 ? 1 : -1;
  const side = INLAND.includes(seat) ? -inward : inward;
  return (
    <g transform={`translate(${x} ${y})`}>
      {mark.own && <ellipse class="own" cy="-2" rx="54" ry="34" />}
      {tiny && mark.points !== undefined ? (
        <text class="score" y="36">
          {mark.points}
        </text>
      ) : (
        <Town />
      )}
      {!tiny && (
        <>
          <text class="name" y="50">
            {REGION_NAMES[seat]}
          </text>
          <text class="caption" y="78">
            {mark.caption}
          </text>
        </>
      )}
      {trading && (
        <g transform={tiny ? `translate(${TINY_COINS[seat]}) scale(2.1)` : `translate(${inward * 62} -22)`}>
          <g class="coin">
            <circle r="21" />
            <text y="8">+{mark.trade}</text>
          </g>
        </g>
      )}
      {mark.ready && (
        <g
          class="seal"
          transform={`translate(${tiny ? 0 : side * (INLAND.includes(seat) ? 58 : 62)} ${tiny ? 0 : INLAND.includes(seat) ? -6 : 14}) scale(${tiny ? 2.6 : 1})`}
        >
          <circle r="16" />
          <path d="m-8 0 6 6 10-12" />
        </g>
      )}
    </g>
  );
}

export function IslandMap({ history, marks = [], calm, tiny }: IslandMapProps) {
  const id = useId();
  const live = useIsLive(history);
  const report = history.at(-1);
  const stood = history.at(-2)?.road ?? false;
  const story = report ? `${roadNews(history)}. ${raidNews(report)}.` : "No road yet.";
  const territory = (inland: boolean) =>
    TERRITORIES.map(
      (path, seat) =>
        INLAND.includes(seat) === inland && <path key={seat} class={`land land-${seat}`} d={path} />,
    );
  return (
    <svg class="frio island-map" viewBox="0 0 1000 640" role="img" aria-label={`The Isle of Frio. ${story}`}>
      <clipPath id={`${id}coast`}>
        <path d={COASTLINE} />
      </clipPath>
      <clipPath id={`${id}heart`}>
        <path d={HEARTLAND} />
      </clipPath>
      <path class="shallows far" d={COASTLINE} />
      <path class="shallows" d={COASTLINE} />
      <g clip-path={`url(#${id}coast)`}>{territory(false)}</g>
      <g clip-path={`url(#${id}heart)`}>{territory(true)}</g>
      <path class="border" d={HEARTLAND} />
      <path class="coast" d={COASTLINE} />
      {PEAKS.map(([x, y]) => (
        <Peak key={x} x={x} y={y} />
      ))}
      {!tiny && PINES.map(([x, y]) => <Pine key={`${x} ${y}`} x={x} y={y} />)}
      <path class="track" d={ROAD} />
      <g key={report?.turn} class={classes(live && "live")}>
        {(report?.road || (stood && live)) && (
          <g class={classes("road", !stood && "new", !report?.road && "ruined")}>
            <path d={ROAD} pathLength="1" />
            <path class="paving" d={ROAD} pathLength="1" />
          </g>
        )}
        {REGION_NAMES.map((name, seat) => (
          <Region
            key={name}
            seat={seat}
            mark={marks[seat] ?? {}}
            trading={!calm && Boolean(report?.road)}
            tiny={tiny}
          />
        ))}
        {report && !calm && <Raid report={report} tiny={tiny} />}
      </g>
    </svg>
  );
}
