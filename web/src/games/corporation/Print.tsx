import "./corporation.css";
import "./print.css";
import type { Layout, Prices } from "../../generated/corporation";
import { characterLabel, classes, counted, Emblem, seatClass, signed } from "../../sdk";
import {
  alike,
  board,
  Chart,
  Chit,
  type Copy,
  cutOut,
  Form,
  inGroups,
  type Kit,
  lots,
  rerolling,
  sheets,
  span,
  Tick,
  upTo,
} from "../../sdk/print";
import { IndustryIcon } from "./art/Terrain";
import { Cover } from "./Cover";
import { dollars, signedDollars } from "./types";

const COLUMNS = [..."abcdefgh"];
/** The industries that have a colour. A custom name must not become a class. */
const DRAWN = ["grain", "metal", "rubber", "oil", "gems"];
const TILE = 44;
const RIM = 8;
const OWNER_MARKERS = 36;
const LEDGER_ROWS = 24;
/** How many notes there are of each multiple of the smallest. */
const NOTES = { 1: 20, 2: 28, 10: 20, 20: 24, 100: 16 };

const level = (happiness: number) => (happiness ? signed(happiness) : "0");
const commonDivisor = (one: number, other: number): number =>
  other ? commonDivisor(other, one % other) : one;

function World() {
  const size = COLUMNS.length * TILE;
  const centres = COLUMNS.map((_, place) => (place + 0.5) * TILE);
  return (
    <svg class="world" viewBox={`${-RIM} ${-RIM} ${size + 2 * RIM} ${size + 2 * RIM}`} aria-hidden="true">
      <path
        d={span(0, COLUMNS.length)
          .map((line) => `M${line * TILE} 0v${size}M0 ${line * TILE}h${size}`)
          .join("")}
      />
      <rect width={size} height={size} />
      {centres.flatMap((along, place) =>
        [-RIM / 2, size + RIM / 2].map((rim) => (
          <g key={`${place} ${rim}`}>
            <text x={along} y={rim}>
              {COLUMNS[place]}
            </text>
            <text x={rim} y={along}>
              {place + 1}
            </text>
          </g>
        )),
      )}
      {centres.flatMap((x, column) =>
        centres.map((y, row) => (
          <text key={`${x} ${y}`} class="cell" x={x} y={y}>
            {`${COLUMNS[column]}${row + 1}`}
          </text>
        )),
      )}
    </svg>
  );
}

function LandTile({ name, prices }: { name: string; prices: Prices }) {
  const { cost, points, income, chain } = prices.industries[name] as Prices["industries"][string];
  return (
    <div class={classes("land-tile", DRAWN.includes(name) && name)}>
      <header>
        <IndustryIcon industry={name} />
        <div>
          <h3>{characterLabel(name)}</h3>
          <b>{dollars(cost)}</b> · {points} pts
          <br />
          earns {dollars(income)}
        </div>
      </header>
      <div class="buildings">
        {[Object.keys(prices.civil), chain].map((buildings, sort) => (
          <ul key={sort}>
            {buildings.map((building) => (
              <li key={building}>
                <Tick /> {building.replaceAll("_", " ")}
              </li>
            ))}
          </ul>
        ))}
      </div>
      <p class="meter">
        {span(-prices.meter, prices.meter).map((happiness) => (
          <span key={happiness} class={happiness > 0 ? "glad" : happiness < 0 ? "sad" : ""}>
            {level(happiness)}
          </span>
        ))}
      </p>
    </div>
  );
}

function banknotes(prices: Prices) {
  const { industries, civil, events, tiers } = prices;
  const costs = [industries, civil, events, tiers]
    .flatMap((each) => Object.values(each))
    .map(({ cost }) => cost);
  // Changed prices may need smaller change than the usual smallest note.
  const smallest = [prices.starting_cash, prices.bid_price, ...costs].reduce(
    commonDivisor,
    prices.smallest_note,
  );
  const values = Object.entries(NOTES).map(([times, count]) => [Number(times) * prices.smallest_note, count]);
  const change = [1, 5, 25]
    .map((times) => [times * smallest, 12])
    .filter(([value = 0]) => value < prices.smallest_note);
  return [...change, ...values].flatMap(([value = 0, count = 0], rank) =>
    upTo(count).map((note) => (
      <div key={note} class={`banknote rank-${rank % 5}`}>
        <small>Bank of Exploitation</small>
        <b>{dollars(value)}</b>
      </div>
    )),
  );
}

/** Decimals would add up to a hair too little, and be rounded down a whole note. */
function Fraction({ top, bottom }: { top: number; bottom: number }) {
  const [whole, rest] = [Math.floor(Math.abs(top) / bottom), Math.abs(top) % bottom];
  return (
    <>
      {top < 0 && "−"}
      {whole.toLocaleString("en")} {rest > 0 && <small>{`${rest}/${bottom}`}</small>}
    </>
  );
}

function PriceList({ layout: { prices, options } }: { layout: Layout }) {
  const { industries, tiers, meter } = prices;
  const buildings = [
    ...Object.entries(prices.civil),
    ...tiers.map((tier, rank) => [`industrial ${rank + 1}`, tier] as const),
  ];
  const outputs = Object.values(industries).flatMap(({ income }) =>
    span(0, tiers.length).map((built) =>
      tiers.slice(0, built).reduce((sum, tier) => sum + tier.income, income),
    ),
  );
  const levels = span(-meter, meter);
  return (
    <Form title="Price list">
      <div class="across">
        <Chart
          heads={["Land", "Cost", "Points", "Income"]}
          rows={Object.entries(industries).map(([name, { cost, points, income }]) => [
            <>
              <IndustryIcon industry={name} /> {characterLabel(name)}
            </>,
            dollars(cost),
            points,
            dollars(income),
          ])}
        />
        <Chart
          heads={["Event", "Cost", "Happiness"]}
          rows={Object.entries(prices.events).map(([name, each]) => [
            characterLabel(name),
            dollars(each.cost),
            level(each.happiness),
          ])}
        />
      </div>
      <Chart
        heads={["Improvement", "Cost", "Points", "Happiness", "Income"]}
        rows={buildings.map(([name, { cost, points, happiness, income }]) => [
          characterLabel(name),
          dollars(cost),
          points,
          level(happiness),
          signedDollars(income),
        ])}
      />
      <h3>What a tile earns at each happiness</h3>
      <p>
        Find the tile's income with its industrial improvements. Add up your tiles, count your civil
        buildings' upkeep, and round down to {dollars(prices.smallest_note)}.
      </p>
      <Chart
        roomy
        heads={["Income", ...levels.map(level)]}
        rows={[...new Set(outputs)]
          .sort((one, other) => one - other)
          .map((output) => [
            dollars(output),
            ...levels.map((happiness) => (
              <Fraction key={happiness} top={output * (meter + happiness)} bottom={meter} />
            )),
          ])}
      />
      <p>
        <b>Disease</b> takes {options.disease} happiness. <b>Conquest:</b>{" "}
        {counted(options.conquests_per_turn, "attack")} a turn. Bid 0 to {prices.highest_bid} at{" "}
        {dollars(prices.bid_price)} a point, and add a die of {prices.conquest_die}.
        {options.corner_start && " With no tiles, you must buy a corner while one is free."}
        {options.shelter && " A corporation's only tile is safe from attacks and from rivals' events."}
        {options.land_per_turn < 64 && ` You may buy ${counted(options.land_per_turn, "tile")} a turn.`}
        {options.order_by_lot &&
          " After each round, roll for the next one's order: highest first, and ties roll again."}
        {options.antitrust > 0 &&
          ` From round 4, whoever leads alone after a round is fined ${options.antitrust}% of her next income.`}
      </p>
    </Form>
  );
}

function Ledger({ seat, rounds, hasFines }: { seat: number; rounds: number[]; hasFines: boolean }) {
  const heads = ["Round", "Income", "Bid", ...(hasFines ? ["Points"] : [])];
  return (
    <Form title="Ledger" art={<Emblem seat={seat} />}>
      <div class="across rounds">
        {inGroups(rounds, LEDGER_ROWS / 2).map((half) => (
          <Chart key={half[0]} roomy heads={heads} rows={half.map((round) => [round])} />
        ))}
      </div>
      <Chart heads={["Tiles", "Buildings", "Happiness", "Score"]} rows={[[<br key="room" />]]} />
    </Form>
  );
}

export default function kit({ layout, seats }: Copy<Layout>): Kit {
  const { prices, options } = layout;
  const tiles = Object.entries(prices.industries).flatMap(([name, { count }]) =>
    alike(
      `The ${name} tile`,
      upTo(count).map((tile) => <LandTile key={tile} name={name} prices={prices} />),
    ),
  );
  const markers = upTo(seats).flatMap((seat) =>
    upTo(OWNER_MARKERS).map((marker) => (
      <div key={marker} class={`deed ${seatClass(seat)}`}>
        <Chit label="">
          <Emblem seat={seat} />
        </Chit>
      </div>
    )),
  );
  const hasFines = options.antitrust > 0;
  // Fines need a column for the points, which leaves no room for two halves side by side.
  const ledgers = inGroups(span(1, options.rounds), hasFines ? LEDGER_ROWS / 2 : LEDGER_ROWS).flatMap(
    (rounds) =>
      upTo(seats).map((seat) => <Ledger key={seat} seat={seat} rounds={rounds} hasFines={hasFines} />),
  );
  const side = COLUMNS.length * TILE + 2 * RIM;
  const die = prices.conquest_die;
  return {
    theme: "corporation",
    Cover,
    parts: [
      board("Board", [side, side], <World />, { square: TILE, margin: RIM }),
      cutOut("Land tiles", [TILE, TILE], tiles),
      cutOut("Owner markers", [15.5, 15.5], alike("An owner marker", markers)),
      cutOut("Banknotes", [47, 27], alike("A banknote", banknotes(prices))),
      lots("Lots", { column: COLUMNS, row: span(1, COLUMNS.length), conquest: die > 6 ? span(1, die) : [] }),
      cutOut("Ledgers", [95, 126], alike("A ledger", ledgers)),
      sheets("Price list", [<PriceList key="prices" layout={layout} />]),
    ],
    needs: [
      "Pencils and an eraser",
      die > 6
        ? `Two eight-sided dice and one of ${die} sides, or else the printed lots`
        : `A die${rerolling(die)}, and two eight-sided dice or else the printed lots`,
    ],
    steps: [
      [
        "Setting up",
        `Shuffle the tiles, and deal one face up to each square of the board. Each player takes a ledger, the markers with its emblem, and ${dollars(prices.starting_cash)}. Play ${counted(options.rounds, "round")}.`,
      ],
      [
        "Tiles",
        "Put your marker on a tile that you own, or pencil your initial if you run out. Tick each building as it goes up: civil ones on the left, and industrial ones from the top down on the right. Ring a tile's happiness in pencil. With no ring, it is 0.",
      ],
      [
        "Without the dice",
        `Keep the lots face down in their heaps. For disease, draw a column and a row. In a conquest, each side draws in turn. Put each lot back before the next is drawn.${options.order_by_lot ? " For the turn order, each player draws a row, and the highest plays first." : ""}`,
      ],
      ["Bids", "Write yours on your ledger behind your hand, and show them together."],
      ["Money", "If the bank runs short, write more notes on scraps of paper."],
    ],
  };
}
