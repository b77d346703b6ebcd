import "@fontsource-variable/alegreya";
import "@fontsource-variable/alegreya/wght-italic.css";
import "./pride.css";
import "./board.css";
import "./print.css";
import type { Layout, SeasonLayout } from "../../generated/pride";
import {
  alike,
  board,
  Chit,
  type Copy,
  cutOut,
  type Kit,
  PANEL,
  POKER_CARD,
  rerolling,
  upTo,
} from "../../sdk/print";
import { Cameo, Galleon, Letter, Rancher, SISTERS } from "./art";
import { CardFace } from "./CardFace";
import type { Scene } from "./playback";
import { Ring } from "./Ring";
import { seasonKit } from "./season/Print";
import { Cover } from "./Wedding";

const SMALLEST_SPACE = 21;
const LARGEST_SPACE = 40;
/** The ring's frame, in spaces. */
const RIM = 0.08;
const MISSED_TURNS = 10;
const EMPTY_BOARD: Pick<Scene, "positions"> = { positions: [] };

const Picture = ({ Art }: { Art: typeof Letter }) => (
  <svg viewBox="0 0 100 100" aria-hidden="true">
    <Art />
  </svg>
);

function Lawn({ layout }: { layout: Layout }) {
  const cells = layout.board.spaces / 4 + 1;
  return (
    <div class="race">
      <Ring board={layout.board} scene={EMPTY_BOARD as Scene} />
      {cells >= 9 && (
        <div class="centrepiece" style={{ inset: `${100 / cells + 3}%` }}>
          <h2>
            <span>Pride, Prejudice</span>
            <span>
              &amp; Pirates <Picture Art={Galleon} />
            </span>
          </h2>
          <div class="places">
            <p>The deck</p>
            <p>Discards</p>
          </div>
          <div class="key">
            <p>
              <Picture Art={Letter} /> Draw a card.
            </p>
            <p>
              <Picture Art={Rancher} /> Back to the Rancher before, or to the start.
            </p>
          </div>
        </div>
      )}
    </div>
  );
}

function classicKit(layout: Layout, seats: number): Omit<Kit, "Cover"> {
  const squares = layout.board.spaces / 4 + 1 + 2 * RIM;
  const side = Math.max(Math.min(PANEL[1], squares * LARGEST_SPACE), squares * SMALLEST_SPACE);
  const square = side / squares;
  const cards = Object.values(layout.cards).map(({ id, title }) => ({
    name: title,
    face: <CardFace id={id} layout={layout} />,
  }));
  const sisters = upTo(seats).map((seat) => (
    <div key={seat} class="sister-piece">
      <Cameo seat={seat} /> {SISTERS[seat]}
    </div>
  ));
  const missed = upTo(MISSED_TURNS).map((marker) => (
    <Chit key={marker} label="Miss a turn">
      Zz
    </Chit>
  ));
  return {
    theme: "pride",
    parts: [
      board("Board", [side, side], <Lawn layout={layout} />, { square, margin: RIM * square }),
      cutOut("Cards", POKER_CARD, cards),
      cutOut("Sisters", [19, 21], alike("A sister", sisters)),
      cutOut("Missed-turn markers", [19, 19], alike("A marker", missed)),
    ],
    needs: [`A die${rerolling(layout.board.die)}`],
    steps: [
      [
        "Setting up",
        "Shuffle the cards, and lay them face down. Each player puts a sister on the house. Walk clockwise, toward the chapel.",
      ],
      ["Missed turns", "Take a marker for each, and hand one back in place of rolling."],
      ["Shields", "Nobody will ask you, so speak up before the card or the Rancher has moved you."],
    ],
  };
}

export default function kit({ layout, seats }: Copy<Layout | SeasonLayout>): Kit {
  return { Cover, ...("edition" in layout ? seasonKit(layout, seats) : classicKit(layout, seats)) };
}
