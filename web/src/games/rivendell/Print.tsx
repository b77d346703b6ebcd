import "./rivendell.css";
import "./print.css";
import type { Layout, Piece, View } from "../../generated/rivendell";
import { counted } from "../../sdk";
import {
  alike,
  board,
  Chart,
  Chit,
  type Copy,
  cutOut,
  Form,
  type Kit,
  MINI_CARD,
  sheets,
  Tick,
  Track,
  upTo,
} from "../../sdk/print";
import { Grounds, MARGIN } from "./art/Grounds";
import { Portrait } from "./art/Portrait";
import { RoomNames } from "./art/RoomNames";
import { Cover } from "./Cover";
import { GAIT_SHAPES } from "./Pieces";
import { ChargeCard } from "./Progress";
import { CELL, centreOf } from "./types";

const CELL_MM = 24.5;
const KIND_NAMES = { sue: "'Sue", canon_sue: "Canon-Sue", agent: "Agent", lo: "LO", canon: "Canon" };

function Valley({ layout }: { layout: Layout }) {
  const [width, height] = [layout.width * CELL, layout.height * CELL];
  return (
    <svg
      class="valley"
      viewBox={`${-MARGIN} ${-MARGIN} ${width + 2 * MARGIN} ${height + 2 * MARGIN}`}
      aria-hidden="true"
    >
      <Grounds layout={layout} />
      <RoomNames plan={layout} taken={Object.values(layout.start)} />
      <rect class="rim" width={width} height={height} />
      {Object.entries(layout.start).map(([id, cell]) => (
        <g key={id} class="starting" transform={`translate(${centreOf(cell).join(" ")}) scale(.55)`}>
          <Portrait id={id} kind="lo" />
        </g>
      ))}
    </svg>
  );
}

function counter(id: string, kind: Piece["kind"], { names, start }: Layout) {
  const face = (
    <div class="counter">
      <svg viewBox="-52 -50 104 100" aria-hidden="true">
        <Portrait id={id} kind={kind} />
      </svg>
      <b>{names[id]}</b>
      <small>
        {KIND_NAMES[kind]}
        {kind !== "canon_sue" && start[id] && ` · ${start[id]}`}
      </small>
    </div>
  );
  return { name: names[id] ?? id, face };
}

function chargeCards({ zones, council_accusation }: Layout) {
  const council = { name: "Council of Elrond", accusation: council_accusation, space: "" };
  return [...Object.entries(zones), ["council", council] as const].map(
    ([colour, { name, accusation, space }]) => ({
      name,
      face: (
        <div class={`accusation ${colour}`}>
          <header>
            <ChargeCard card={colour} />
            <h3>{name}</h3>
          </header>
          <p>
            <small>You are charged with</small> {accusation}.
          </p>
          <small>{space ? `Earned on ${space}` : "Given at the Council"}</small>
        </div>
      ),
    }),
  );
}

function markers(sues: string[], los: number) {
  const dash = (
    <svg viewBox="-42 -42 84 84" aria-hidden="true">
      <path class="sparkle" d={GAIT_SHAPES.dash} />
    </svg>
  );
  const ribbon = (sue: string) => (
    <svg viewBox="-58 -58 116 116" aria-hidden="true">
      <circle class="ribbon" r="50" />
      {sue ? <Portrait id={sue} kind="sue" /> : <Portrait id="" kind="canon_sue" />}
    </svg>
  );
  return [...sues, ""].flatMap((sue) => [
    <Chit key="dash" label="Fangirl">
      {dash}
    </Chit>,
    ...upTo(los).map((captive) => (
      <Chit key={captive} label="Captive">
        {ribbon(sue)}
      </Chit>
    )),
  ]);
}

function CaseFile({ layout: { options, zones }, agents }: { layout: Layout; agents: number }) {
  return (
    <Form title="The case file">
      <p>
        The 'Sues need <b>{counted(options.deliveries_needed, "LO")}</b> in the bedroom
        {(options.pool_deliveries || options.partners) && ", between them"}.
        {options.partners && " The players of a side win together."} An Agent needs{" "}
        <b>{counted(options.cards_needed, "card")}</b> to charge. A turn is{" "}
        <b>{counted(options.moves_per_turn, "move")}</b>, each with a different piece.
      </p>
      <Chart
        heads={["Move", "When", "How"]}
        rows={[
          [
            "Fangirl dash",
            `A 'Sue within ${options.fangirl_range} of a free LO`,
            `Up to ${counted(options.dash_length, "cell")} in a line`,
          ],
          [
            "Pursuit",
            `An Agent within ${options.pursuit_range} of a 'Sue in a zone`,
            `Up to ${counted(options.pursuit_steps, "step")}`,
          ],
          [
            "Flight",
            `A free LO within ${options.flight_range} of a 'Sue`,
            `Up to ${counted(options.flight_steps, "step")}, away`,
          ],
        ]}
      />
      <p>
        <b>After every move:</b> fight, capture, deliver, cards, charge, blunder.
      </p>
      <h3>Cards earned, once each</h3>
      <Chart
        heads={["Zone", "Space", ...upTo(agents).map((agent) => `Agent player ${agent + 1}`)]}
        rows={Object.entries(zones).map(([colour, { name, space }]) => [
          <>
            <ChargeCard card={colour} /> {name}
          </>,
          space,
          ...upTo(agents).map((agent) => <Tick key={agent} />),
        ])}
      />
      <h3>Rounds</h3>
      <p>
        The Council meets before round {options.council_round}, or after{" "}
        {counted(options.council_minutes, "minute")}. After round {options.max_rounds} the game is drawn.
      </p>
      <Track to={options.max_rounds} marked={options.council_round} />
    </Form>
  );
}

export default function kit({ layout, opening }: Copy<Layout, View>): Kit {
  const pieces = Object.entries(opening.pieces);
  const idsOf = (kind: Piece["kind"]) => pieces.flatMap(([id, piece]) => (piece.kind === kind ? id : []));
  const agents = new Set(idsOf("agent").map((id) => opening.pieces[id]?.owner)).size;
  const length = (cells: number) => (cells + (2 * MARGIN) / CELL) * CELL_MM;
  return {
    theme: "rivendell",
    Cover,
    parts: [
      board("Map", [length(layout.width), length(layout.height)], <Valley layout={layout} />, {
        square: CELL_MM,
        margin: length(0) / 2,
      }),
      cutOut(
        "Charge cards",
        MINI_CARD,
        upTo(agents).flatMap(() => chargeCards(layout)),
      ),
      cutOut(
        "Pieces",
        [23.5, 23.5],
        [
          ...pieces.map(([id, { kind }]) => counter(id, kind, layout)),
          ...idsOf("lo").map((id) => counter(id, "canon_sue", layout)),
        ],
      ),
      cutOut("Markers", [15.5, 15.5], alike("A marker", markers(idsOf("sue"), idsOf("lo").length))),
      sheets("Case file", [<CaseFile key="file" layout={layout} agents={agents} />]),
    ],
    needs: ["A pencil", "A die or a coin", "A clock, for the Council"],
    steps: [
      [
        "Setting up",
        "Put each piece on the cell that it names, and keep the Canon-Sues aside. Sit so that 'Sue and Agent players alternate. A side with one player takes both its pieces. A 'Sue player begins: toss for it, if there are two. Each Agent player has one set of charge cards to earn.",
      ],
      [
        "Markers",
        "Put a captive marker with her face on each LO that a 'Sue holds; the purple ones are the Canon-Sue's. A 'Sue wears a star from her dash until her next step.",
      ],
      [
        "The case file",
        "Cross off each round. Tick each card as it is earned, since a lost card cannot be earned again. Keep delivered LOs in front of you.",
      ],
      ["The Council", "Swap the chosen LO for the purple piece with the same face."],
    ],
  };
}
