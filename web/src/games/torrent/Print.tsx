import "@fontsource/chakra-petch/latin-500.css";
import "@fontsource/chakra-petch/latin-700.css";
import "@fontsource/pirata-one/latin-400.css";
import "./theme.css";
import "./board.css";
import "./print.css";
import type { File, Layout } from "../../generated/torrent";
import { counted, Emblem, seatClass } from "../../sdk";
import {
  alike,
  Blank,
  Chart,
  type Copy,
  cutOut,
  Form,
  type Kit,
  MINI_CARD,
  sheets,
  span,
  Tick,
  Track,
  upTo,
} from "../../sdk/print";
import { HullShape, KindIcon, RigShape } from "./art";
import { Cover } from "./Cover";
import { FileCard, KindChips } from "./pieces";

const LOG_ROWS = 20;

function Vessel({ seat }: { seat: number }) {
  return (
    <svg class={seatClass(seat)} viewBox="0 -2 120 137" aria-hidden="true">
      <g transform="translate(25 0)">
        <RigShape seat={seat} />
      </g>
      <g transform="translate(0 100) scale(.5)">
        <HullShape />
      </g>
    </svg>
  );
}

function ServerSheet({ layout: { kinds, options }, seat }: { layout: Layout; seat: number }) {
  const log = (
    <Chart
      roomy
      heads={["Kind", "Size", "Influ\u00adence", "Hosts", "My share", "Load"]}
      rows={upTo(LOG_ROWS).map(() => [])}
    />
  );
  return (
    <Form title={`Server log: ${options.bandwidth} bandwidth`} art={<Vessel seat={seat} />}>
      <div class="across">
        <Blank>Captain</Blank>
        <p>Log every file that you seed or co-host. When others co-host a seed, correct its share.</p>
      </div>
      <div class="across logs">
        {log}
        {log}
      </div>
      <div class="across">
        <Chart
          heads={["Kind", "Influence", "Multiplier", "Points"]}
          rows={kinds.map((kind) => [<KindChips key={kind} kinds={[kind]} />])}
        />
        <div>
          <Blank>Points from files</Blank>
          <Blank>
            {options.multiply_share_bonus
              ? `(Each co-host adds ${options.cohost_points} to its seed's influence)`
              : `Co-hosts of your seeds × ${options.cohost_points}`}
          </Blank>
          <Blank>Whole unused bandwidth × {options.unused_points}</Blank>
          <Blank>
            <b>Total</b>
          </Blank>
        </div>
      </div>
    </Form>
  );
}

function PreferenceSlip({ layout: { kinds, options }, seat }: { layout: Layout; seat: number }) {
  return (
    <Form title="I prefer" art={<Emblem seat={seat} />}>
      <p class="choices">
        {kinds.map((kind) => (
          <span key={kind}>
            <Tick /> <KindChips kinds={[kind]} />
          </span>
        ))}
      </p>
      <small>
        One kind ×{options.one_kind}, two ×{options.two_kinds}, three ×{options.three_kinds}. All four ×
        {options.four_kinds_balanced} if balanced, else ×{options.four_kinds}. Other kinds ×
        {options.other_kinds}.
      </small>
    </Form>
  );
}

function RequestSlip({ seat, seats, rounds }: { seat: number; seats: number; rounds: number }) {
  const others = upTo(seats).filter((other) => other !== seat);
  return (
    <Form title="I will co-host" art={<Emblem seat={seat} />}>
      <Chart
        roomy
        heads={["No.", ...others.map((other) => <Emblem key={other} seat={other} />)]}
        rows={span(1, rounds).map((round) => [round])}
      />
    </Form>
  );
}

/** Sixty divides by any number of hosts, so shares stay exact. */
function share(size: number, hosts: number): string {
  const sixtieths = ((size * 60) / hosts) % 60;
  return Math.floor(size / hosts) + (sixtieths ? `:${String(sixtieths).padStart(2, "0")}` : "");
}

function Harbour({ layout: { kinds, options, draft_rounds }, seats }: { layout: Layout; seats: number }) {
  const hosts = span(2, seats);
  return (
    <Form title="The harbour master's charts">
      <h3>Draft rounds: {options.rounds_per_seat} for each player</h3>
      <Track to={draft_rounds} />
      <h3>Shares, in whole bandwidth and sixtieths</h3>
      <p>Add them like minutes and seconds: 4:40 and 2:30 make 7:10.</p>
      <Chart
        roomy
        heads={["Size", ...hosts.map((count) => counted(count, "host"))]}
        rows={span(options.smallest_file, options.largest_file).map((size) => [
          size,
          ...hosts.map((count) => share(size, count)),
        ])}
      />
      <h3>Balance: each kind must be more than {options.balance_percent}% of all that was drafted</h3>
      <Chart
        heads={[
          "",
          ...kinds.map((kind) => (
            <>
              <KindIcon kind={kind} /> {kind}
            </>
          )),
          "all files",
          `${options.balance_percent}% of that`,
        ]}
        rows={[
          [
            <span key="size" class="tall-row">
              Total size
            </span>,
          ],
        ]}
      />
    </Form>
  );
}

export default function kit({ layout, seats, stand_ins: deck }: Copy<Layout, unknown, File[]>): Kit {
  const { options, draft_rounds } = layout;
  const players = upTo(seats);
  const cards = deck.map((file) => ({
    name: file.title,
    face: (
      <ul>
        <FileCard file={file} />
      </ul>
    ),
  }));
  // A last drafter can take several files, so sharing may outlast the draft.
  const shareRounds = Math.min(draft_rounds + options.rounds_per_seat * (options.spare_files + 1), 22);
  const preferences = players.map((seat) => <PreferenceSlip key={seat} layout={layout} seat={seat} />);
  const requests = players.map((seat) => (
    <RequestSlip key={seat} seat={seat} seats={seats} rounds={shareRounds} />
  ));
  return {
    theme: "torrent",
    Cover,
    parts: [
      cutOut("File cards", MINI_CARD, cards),
      cutOut("Preference slips", [63, 50], alike("A preference slip", preferences)),
      cutOut("Request slips", [63, 125], alike("A request slip", requests)),
      sheets(
        "Server logs",
        players.map((seat) => <ServerSheet key={seat} layout={layout} seat={seat} />),
      ),
      sheets("Sheet of charts", [<Harbour key="charts" layout={layout} seats={seats} />]),
    ],
    needs: ["A pencil for each player, and an eraser", "A die, to choose who drafts first"],
    steps: [
      [
        "Setting up",
        "Each player takes the server log and the two slips with one emblem. Tick your kinds on the preference slip, and fold it until the end. Shuffle the files, which hold every kind and size equally often.",
      ],
      [
        "Drafting",
        `Each round, deal a market of one file for each player${options.spare_files ? `, and ${options.spare_files} more` : ""}. Keep your seeds face up, and log each at its full size. Leftovers leave the game. After the draft, work out the balance.`,
      ],
      [
        "Offering",
        "Pick up your unoffered seeds, put one face down, and turn them over together. Afterwards keep it apart from the rest.",
      ],
      [
        "Co-hosting",
        "Behind your hand, tick the emblems of those whose offers you want, on the next line of your request slip. Show the slips together. Read each share off the chart, settle any kicks, and only then log the files. A card stays with its seeder.",
      ],
    ],
  };
}
