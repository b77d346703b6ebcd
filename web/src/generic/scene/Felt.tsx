/** Lays a table's parts out to fill the space that there is. */
import "./styles/felt.css";
import "./styles/groups.css";
import "./styles/mats.css";
import "./styles/prompt.css";
import "./styles/shapes.css";
import "./styles/taps.css";
import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import type { Hand, Scene } from "../../generated/scene";
import type { About, Result, StoryLine } from "../../generated/server";
import { classes, type Player, verdict } from "../../sdk";
import { ranking } from "../ranking";
import { useFitting } from "./fitting";
import { Groups, HandView, Mat } from "./Groups";
import { isBoard, planOf } from "./geometry";
import { Art, painted } from "./looks";
import { useMotion } from "./motion";
import { News } from "./News";
import { useSetting } from "./setting";
import { type Part, withNames } from "./words";
import { BoardBoxes, useZoom, ZoomButton } from "./Zoom";

/** A larger hand has smaller cards, where it would otherwise shrink the whole table. */
const FULL_SIZE_CARDS = 8;

/** A token's seat says whose it is, and not where it lies. */
const placeOf = (part: Part) => (part.type !== "token" && "seat" in part ? (part.seat ?? null) : null);

const handsOf = ({ table }: Scene, seat: number | undefined) =>
  table.parts.filter((part): part is Hand => part.type === "hand" && part.seat === seat);

interface FeltProps {
  scene: Scene;
  about: About;
  players: Player[];
  /** Whose view it is. */
  seat?: number;
  result?: Result | null;
  story?: StoryLine[];
  /** What to do now. With it, the seat's own hand is laid out here too. */
  prompt?: (aids: ComponentChildren) => ComponentChildren;
}

export function Felt({ scene, about, players, seat, result, story, prompt }: FeltProps) {
  const felt = useRef<HTMLDivElement>(null);
  const { table } = scene;
  const { names } = useSetting();
  const zoom = useZoom();
  useFitting(felt);
  useMotion(felt, table);
  const boards = table.parts.filter(isBoard);
  const own = handsOf(scene, seat);
  const lyingAt = (place: number | null) =>
    table.parts.filter((part) => !isBoard(part) && placeOf(part) === place && !own.includes(part as Hand));
  const outcomes = result ? ranking(result) : [];
  const order = result ? outcomes.map((each) => each.seat) : [...players.keys()];
  const ratio = boards.map(planOf).reduce((sum, { width, height }) => sum + width / height, 0);
  return (
    <div
      ref={felt}
      class={classes(
        "felt",
        boards.length ? "with-board" : "without-board",
        Boolean(prompt) && "in-hand",
        result && "ended",
      )}
      style={{ ...painted(table.colour), "--ratio": ratio, "--seats": players.length }}
    >
      <Art name={table.art} />
      {boards.length > 0 && <BoardBoxes boards={boards} zoom={zoom} />}
      <div class="beside">
        {result && <h2 class="verdict">{verdict(names, result.winners)}</h2>}
        {scene.cover && seat === undefined && (boards.length > 0 || result) && (
          <div class="box-lid">
            <Art name={scene.cover} />
          </div>
        )}
        <div class="mats" data-seats={players.length}>
          {order.map((each, place) => {
            const player = players[each];
            return (
              player && (
                <Mat
                  key={each}
                  seat={each}
                  player={player}
                  title={about.seat_titles[each]}
                  parts={lyingAt(each)}
                  isYours={each === seat}
                  outcome={outcomes[place]}
                />
              )
            );
          })}
        </div>
        {story && <News story={story} />}
        <div class="commons">
          {table.note && <p class="table-note">{withNames(table.note, names)}</p>}
          <div class="middle">
            <Groups parts={lyingAt(null)} owner="middle" />
          </div>
        </div>
        {prompt && <OwnHand hands={own} />}
        {prompt?.(<ZoomButton zoom={zoom} />)}
      </div>
    </div>
  );
}

function OwnHand({ hands }: { hands: Hand[] }) {
  const count = hands.flatMap(({ cards = [] }) => cards).length;
  return hands.length ? (
    <section
      class={classes("own-hand", count > FULL_SIZE_CARDS && "large")}
      style={{ "--cards": count || 1 }}
      aria-label="Your hand"
    >
      {hands.map((hand, place) => (
        <HandView key={place} hand={hand} />
      ))}
    </section>
  ) : null;
}

interface SidePanelProps {
  scene: Scene;
  blurb: string;
  seat: number;
  prompt: ComponentChildren;
}

/** On a wide screen the table is on the stage, and this lies beside it. */
export function SidePanel({ scene, blurb, seat, prompt }: SidePanelProps) {
  const hands = handsOf(scene, seat);
  const felt = useRef<HTMLDivElement>(null);
  useFitting(felt);
  useMotion(felt, scene.table);
  return (
    <div ref={felt} class="felt scene-panel" style={painted(scene.table.colour)}>
      {scene.cover && (
        <div class="box-lid">
          <Art name={scene.cover} />
        </div>
      )}
      {hands.length ? <OwnHand hands={hands} /> : <p class="blurb">{blurb}</p>}
      {prompt}
    </div>
  );
}
