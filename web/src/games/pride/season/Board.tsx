import "./board.css";
import type { SeasonEvent, SeasonLayout, SeasonView, Sister } from "../../../generated/pride";
import { type BoardProps, classes, Emblem } from "../../../sdk";
import { Cameo, SISTERS } from "../art";
import { Glyph, SpaceTile } from "./art";
import { MEANINGS, QUALITIES, Stat, SuitorCard } from "./Cards";
import { useNews, useWalking } from "./playback";
import { Stage } from "./Stage";
import { Destinations, extent, Pawns, Track } from "./Track";

export type SeasonBoardProps = BoardProps<SeasonView, SeasonLayout, SeasonEvent>;

const LEGEND = {
  lesson: "Lesson",
  event: "Event: your level in reputation",
  challenge: "Challenge",
  visit: "Proposals",
  letter: "Letter",
  pirate: "Pirates",
};

export function Stats({ sister }: { sister: Sister }) {
  return (
    <p class="stats">
      {QUALITIES.map((name) => (
        <Stat key={`${name} ${sister.has[name]}`} name={name}>
          {sister.has[name]}
        </Stat>
      ))}
    </p>
  );
}

export function progress(view: SeasonView, layout: SeasonLayout, distance: number): string {
  const { laps, last_round } = layout.rules;
  if (view.is_last_round) return "Last round!";
  if (last_round - view.round < 5) return `Round ${view.round} of ${last_round}`;
  return `Lap ${Math.floor(distance / layout.spaces.length) + 1} of ${laps}`;
}

function Sisters({ view, layout, players }: SeasonBoardProps) {
  return (
    <ol class="family">
      {view.sisters.map((sister, seat) => (
        <li key={seat} class={classes(players[seat]?.awaited && "awaited")} aria-label={players[seat]?.name}>
          <Cameo seat={seat} />
          <h3 class="clipped">{players[seat]?.name}</h3>
          <p class="points" key={view.scores[seat]}>
            {view.scores[seat]} <span class="unseen">points</span>
          </p>
          <p class="role clipped">
            {SISTERS[seat]} · {progress(view, layout, sister.distance)}
          </p>
          <Stats sister={sister} />
        </li>
      ))}
    </ol>
  );
}

function Suitors({ view, layout, players }: SeasonBoardProps) {
  return (
    <div class="eligible">
      {view.suitors.map((id) => {
        const suitor = layout.suitors[id];
        const bride = view.sisters.findIndex(({ fiance }) => fiance === id);
        return (
          suitor && (
            <SuitorCard key={id} suitor={suitor}>
              {bride >= 0 && (
                <p class="promised">
                  <Glyph name="heart" /> <Emblem seat={bride} />
                  <span class="unseen">Engaged to </span>
                  <span class="clipped">{players[bride]?.name}</span>
                </p>
              )}
            </SuitorCard>
          )
        );
      })}
    </div>
  );
}

function Legend({ layout }: { layout: SeasonLayout }) {
  return (
    <div class="legend">
      <p>
        {Object.entries(LEGEND).map(([kind, meaning]) => {
          const space = layout.spaces.find((each) => each.kind === kind);
          return (
            space && (
              <span key={kind}>
                <SpaceTile space={space} /> {meaning}
              </span>
            )
          );
        })}
      </p>
      <p>
        {QUALITIES.map((name) => (
          <span key={name}>
            <Glyph name={name} /> {MEANINGS[name]}
          </span>
        ))}
      </p>
    </div>
  );
}

export function Board(props: SeasonBoardProps) {
  const { view, layout, players, events } = props;
  const [distances, news] = [useWalking(view), useNews(events)];
  const spaces = layout.spaces.length;
  const [columns, rows] = extent(spaces);
  return (
    <div class="season county" style={{ "--columns": columns, "--rows": rows }}>
      <div class="estate">
        <Track spaces={layout.spaces}>
          <Pawns distances={distances} spaces={spaces} />
          <Destinations from={view.sisters[view.active]?.distance ?? 0} steps={view.walks} spaces={spaces} />
        </Track>
        <div class="green">
          <Suitors {...props} />
          <Stage view={view} layout={layout} players={players} news={news} />
          <Sisters {...props} />
          <Legend layout={layout} />
        </div>
      </div>
    </div>
  );
}
