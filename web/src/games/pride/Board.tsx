import "./board.css";
import type { Event, Layout, View } from "../../generated/pride";
import { type BoardProps, classes, counted } from "../../sdk";
import { Cameo, Die, Galleon, Motif, SISTERS } from "./art";
import { CardFace } from "./CardFace";
import { type Scene, usePlayback } from "./playback";
import { Ring } from "./Ring";

export type PrideBoardProps = BoardProps<View, Layout, Event>;

/** The ring, with the die, the deck and the latest card in its middle. */
export function Tabletop({
  view,
  layout,
  players,
  scene,
}: Pick<PrideBoardProps, "view" | "layout" | "players"> & { scene: Scene }) {
  // A short ring has wide spaces, so its middle shrinks, though never until a card cannot be read.
  const band = 1 / (Math.min(40, Math.max(16, layout.board.spaces)) / 4 + 1);
  return (
    <div class="tabletop" style={{ "--room": (1 - 2 * band) / (1 - 2 / 11) }}>
      <Ring board={layout.board} scene={scene} />
      <div class="lawn">
        {scene.card ? (
          <CardFace drawer={players[scene.cardFrom ?? -1]?.name} id={scene.card} layout={layout} />
        ) : (
          <div class="title-plate">
            <svg viewBox="0 0 100 100" aria-hidden="true">
              <Galleon />
            </svg>
            <h2>Pride, Prejudice &amp; Pirates</h2>
          </div>
        )}
        <footer>
          <p class="deck">
            <b>{view.deck}</b> <span class="unseen">cards in the deck</span>
          </p>
          <p class="reminder">
            A letter draws a card. The Jolly Rancher drags you to the one before.{" "}
            {layout.exact_finish ? "Land exactly on the chapel to win." : "First to the chapel wins."}
          </p>
          <Die roll={scene.roll} rolling={scene.rolling} />
        </footer>
      </div>
    </div>
  );
}

export function Parlour({ scene, ...props }: PrideBoardProps & { scene: Scene }) {
  const { view, layout, players, result } = props;
  return (
    <div class="pride parlour board">
      <Tabletop players={players} view={view} layout={layout} scene={scene} />
      <ol class="sisters">
        {players.map(({ name, awaited }, seat) => (
          <li key={seat} class={classes(awaited && "awaited")} aria-label={name}>
            <Cameo seat={seat} />
            <div>
              <h3 class="clipped">{name}</h3>
              <p>
                as {SISTERS[seat]}, on <b>{scene.positions[seat]}</b>
              </p>
              <p class="holdings">
                {view.hands[seat]?.map((id) => (
                  <span key={id} class="honour">
                    <Motif kind="honour" />{" "}
                    {layout.cards[id]?.effect === "shield" ? "shield" : `+${layout.cards[id]?.amount}`}
                  </span>
                ))}
                {Boolean(view.skips[seat]) && (
                  <span class="pirate">misses {counted(view.skips[seat] ?? 0, "turn")}</span>
                )}
                {Boolean(view.winning_cards[seat]?.length) && !result && (
                  <span class="triumph">can win now</span>
                )}
              </p>
            </div>
          </li>
        ))}
      </ol>
    </div>
  );
}

export function Board(props: PrideBoardProps) {
  const [scene] = usePlayback(props.view, props.events, props.layout.board.spaces);
  return <Parlour {...props} scene={scene} />;
}
