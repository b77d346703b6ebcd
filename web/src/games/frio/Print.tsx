import "./print.css";
import type { ComponentChildren } from "preact";
import type { Layout, View } from "../../generated/frio";
import { counted } from "../../sdk";
import {
  alike,
  Blank,
  board,
  Chart,
  type Copy,
  cutOut,
  Form,
  inGroups,
  type Kit,
  MINI_CARD,
  sheets,
  span,
  Tick,
  upTo,
} from "../../sdk/print";
import { Cover } from "./Cover";
import { IslandMap } from "./IslandMap";
import { PirateShip, SHIELD, Town } from "./scenery";

/** The slips and rows are a fixed number, so that they do not give away the last turn. */
const USUAL_ROWS = 12;

const PLEDGING: Kit["steps"][number] = [
  "Pledges",
  "From turn 2, a region may write on the pledge sheet what it means to give, and change that until it hands in its slip. After the raid, the referee adds the island's pledged defense and the total that it gave.",
];

const TownIcon = () => (
  <svg viewBox="-46 -48 92 66" aria-hidden="true">
    <Town />
  </svg>
);

const ShipIcon = () => (
  <svg viewBox="-42 -48 84 80" aria-hidden="true">
    <PirateShip />
  </svg>
);

function Island({ layout }: { layout: Layout }) {
  const marks = layout.regions.map(({ trade }) => ({ caption: `trade +${trade}` }));
  return (
    <div class="island-board">
      <IslandMap history={[]} marks={marks} />
      <h2>The Isle of Frio</h2>
      <p>
        The road costs {layout.road_cost}, then {layout.upkeep} a turn.
      </p>
    </div>
  );
}

function RegionSheet({ layout, seat, turns }: { layout: Layout; seat: number; turns: number[] }) {
  const { name, trade, inland_neighbour } = layout.regions[seat] as Layout["regions"][number];
  const lies =
    inland_neighbour === null
      ? "Inland"
      : `On the coast, sheltering ${layout.regions[inland_neighbour]?.name}`;
  return (
    <Form title={name} art={<TownIcon />}>
      <p>
        {lies}. The road pays you <b>{trade}</b>. You start with <b>{layout.start}</b> points, and can hold{" "}
        {layout.cap}.
      </p>
      <Chart
        roomy
        heads={["Turn", "Defense −", "Road −", "Trade +", "Raid −", "Points"]}
        rows={turns.map((turn) => [turn])}
      />
    </Form>
  );
}

function Slip({ region }: { region: string }) {
  return (
    <div class="spending-slip">
      <h3>{region}</h3>
      <Blank>Turn</Blank>
      <Blank>Defense</Blank>
      <Blank>Road</Blank>
    </div>
  );
}

function PledgeSheet({ layout, turns }: { layout: Layout; turns: number[] }) {
  return (
    <Form title="Pledges" art={<TownIcon />}>
      <p>
        <b>Keep this where all can see it.</b> Write defense and then road, such as 2 + 1. A pledge costs
        nothing and binds nobody.
      </p>
      <Chart
        roomy
        heads={["Turn", ...layout.regions.map(({ name }) => name), "Defense pledged", "Defense given"]}
        rows={turns.filter((turn) => turn > 1).map((turn) => [turn])}
      />
    </Form>
  );
}

function RefereeSheet({ layout, turns, last }: { layout: Layout; turns: number[]; last: unknown }) {
  return (
    <Form title="The referee's sheet" art={<ShipIcon />}>
      <div class="across">
        <p>
          <b>Keep this hidden.</b> The road is built at {layout.road_cost}, and then needs {layout.upkeep} a
          turn. Regions start with {counted(layout.start, "point")} and hold at most {layout.cap}.
        </p>
        <Blank>The last turn is {typeof last === "number" && <b>{last}</b>}</Blank>
      </div>
      <Chart
        roomy
        heads={[
          "Turn",
          "All defense",
          "All road",
          "Road so far",
          "Road stands",
          "Region raided",
          "Ships",
          "Beaten off",
        ]}
        rows={turns.map((turn) => [turn, "", "", "", <Tick key="road" />, "", "", <Tick key="raid" />])}
      />
      <h3>Points after each turn</h3>
      <Chart
        roomy
        heads={["Turn", ...layout.regions.map(({ name, trade }) => `${name} (+${trade})`)]}
        rows={turns.map((turn) => [turn])}
      />
    </Form>
  );
}

function Marker({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    <div class="marker">
      {children}
      <b>{label}</b>
    </div>
  );
}

function markers(layout: Layout) {
  return [
    ...upTo(layout.largest_raid).map((ship) => (
      <Marker key={ship} label="Pirates">
        <ShipIcon />
      </Marker>
    )),
    <Marker key="road" label="The road stands">
      <svg viewBox="0 0 80 60" aria-hidden="true">
        <path d="M10 50Q20 20 40 30T70 10" fill="none" stroke="#5b4320" stroke-width="17" />
        <path d="M10 50Q20 20 40 30T70 10" fill="none" stroke="var(--paving)" stroke-width="11" />
      </svg>
    </Marker>,
    <Marker key="held" label="Beaten off">
      <svg viewBox="-35 -35 70 70" aria-hidden="true">
        <path d={SHIELD} fill="var(--safe)" />
      </svg>
    </Marker>,
  ];
}

function raidCards({ regions, smallest_raid, largest_raid }: Layout) {
  const targets = regions.flatMap(({ name, inland_neighbour }, seat) =>
    inland_neighbour === null ? (
      []
    ) : (
      <div key={name} class={`raid-card land-${seat}`}>
        <small>Target</small>
        <TownIcon />
        <h3>{name}</h3>
        <p>What it cannot pay is taken from {regions[inland_neighbour]?.name}.</p>
      </div>
    ),
  );
  const fleets = span(smallest_raid, largest_raid).map((ships) => (
    <div key={ships} class="raid-card">
      <small>Fleet</small>
      <ShipIcon />
      <h3>{counted(ships, "ship")}</h3>
      <p>A defense of {ships} or more beats this off.</p>
    </div>
  ));
  return [...targets, ...fleets];
}

export default function kit({ layout, opening, secrets }: Copy<Layout, View>): Kit {
  const last = opening.turns ?? secrets.turns;
  // A longer game gets whole extra sets, which the referee can hold back.
  const sets = inGroups(span(1, Math.ceil(Number(last ?? 1) / USUAL_ROWS) * USUAL_ROWS), USUAL_ROWS);
  const { regions } = layout;
  const regionSheets = sets.flatMap((turns) =>
    regions.map((_, seat) => <RegionSheet key={seat} layout={layout} seat={seat} turns={turns} />),
  );
  const slips = sets.flatMap((turns) =>
    regions.flatMap(({ name }) => turns.map((turn) => <Slip key={turn} region={name} />)),
  );
  return {
    theme: "frio",
    Cover,
    parts: [
      board("Map", [366, 234], <Island layout={layout} />),
      cutOut("Raid cards", MINI_CARD, alike("A raid card", raidCards(layout))),
      cutOut("Markers", [27, 27], alike("A marker", markers(layout))),
      cutOut("Region sheets", [95, 84], alike("A region sheet", regionSheets)),
      cutOut("Spending slips", [31.5, 41], alike("A spending slip", slips)),
      sheets(
        "Referee's sheet",
        sets.map((turns) => <RefereeSheet key={turns[0]} layout={layout} turns={turns} last={last} />),
      ),
      ...(layout.pledges
        ? [
            sheets(
              "Pledge sheet",
              sets.map((turns) => <PledgeSheet key={turns[0]} layout={layout} turns={turns} />),
            ),
          ]
        : []),
    ],
    needs: ["A pencil for each region", "A referee, who does not play"],
    steps: [
      [
        "Setting up",
        `Each region takes its sheet and its spending slips, and keeps the sheet ${layout.public_scores ? "where all can see its points" : "hidden"}. The referee takes the raid cards and the referee's sheet, which shows the last turn or has room to choose one.${opening.turns ? ` Everyone knows that the game lasts ${counted(opening.turns, "turn")}.` : ""}`,
      ],
      ...(layout.pledges ? [PLEDGING] : []),
      [
        "Spending",
        "Every region hands in a folded slip each turn, even to spend nothing. The referee adds them up out of sight, and never shows them. Any scrap of paper will do when the slips run out.",
      ],
      [
        "The road",
        "The referee says only whether it stands, and keeps its marker on the map for as long as it does.",
      ],
      [
        "The raid",
        "The referee announces the total defense. Then shuffle the targets and the fleets apart, draw one of each, and put that many ships off the coast. Both cards go back. If the raid reaches inland, the referee tells that region its loss in private.",
      ],
    ],
  };
}
