/** Each seat's chances as a band. The bands fill the height, since the chances add up to one. */
import type { Point, Review } from "../../generated/server";
import { Emblem, seatClass } from "../../ui/parts/Emblem";
import { MoveSlider } from "../replay/Controls";
import type { Playback } from "../replay/playback";

const LEAST_BAND_FOR_EMBLEM = 0.16;

/** Only a finished game is certain. */
export function percent(chance: number): string {
  const whole = Math.round(100 * chance);
  return `${chance === 0 || chance === 1 ? whole : Math.min(99, Math.max(1, whole))}%`;
}

const above = ({ by_seat }: Point, seat: number) =>
  by_seat.slice(0, seat).reduce((sum, each) => sum + each, 0);

function band(points: Point[], seat: number): string {
  const edge = (of: number) => points.map((point) => `${point.step},${above(point, of).toFixed(3)}`);
  return [...edge(seat), ...edge(seat + 1).reverse()].join(" ");
}

/** An emblem goes where its band stays broad for a while, and not at either end. */
function broadest(points: Point[], seat: number): Point | undefined {
  const reach = Math.ceil(points.length / 25);
  const room = (index: number) => {
    const near = points.slice(index - reach, index + reach + 1);
    const top = Math.max(...near.map((point) => above(point, seat)));
    return Math.min(...near.map((point) => above(point, seat + 1))) - top;
  };
  const inner = [...points.keys()].slice(reach, -reach);
  const [best] = inner
    .filter((index) => room(index) > LEAST_BAND_FOR_EMBLEM)
    .sort((a, b) => room(b) - room(a));
  return best === undefined ? undefined : points[best];
}

export function Chart({ review, playback }: { review: Review; playback: Playback }) {
  const { chances, moments } = review;
  const { page, step } = playback;
  const steps = Math.max(1, playback.steps);
  const across = (at: number) => `${(100 * at) / steps}%`;
  const now = chances.filter((point) => point.step <= step).at(-1);
  return (
    <figure class="chances" aria-label="Each player's chances of winning">
      <figcaption class="muted">Chances of winning, move by move</figcaption>
      <div class="chances-plot">
        <svg viewBox={`0 0 ${steps} 1`} preserveAspectRatio="none" aria-hidden="true">
          {page.names.map((_, seat) => (
            <polygon key={seat} class={seatClass(seat)} points={band(chances, seat)} />
          ))}
        </svg>
        {page.names.map((_, seat) => {
          const point = broadest(chances, seat);
          const top = point && `${50 * (above(point, seat) + above(point, seat + 1))}%`;
          return (
            point && (
              <span key={seat} class="band-mark" style={{ left: across(point.step), top }}>
                <Emblem seat={seat} />
              </span>
            )
          );
        })}
        {moments.map((moment, rank) => (
          <span
            key={rank}
            class="moment-pin"
            aria-hidden
            style={{ left: across(moment.step - 0.5), "--rank": rank }}
          >
            <b>{rank + 1}</b>
          </span>
        ))}
        <span class="chances-cursor" style={{ left: across(step) }} />
        <MoveSlider {...playback} />
      </div>
      <ul class="chances-now">
        {page.names.map((name, seat) => (
          <li key={seat}>
            <Emblem seat={seat} /> <span class="clipped">{name}</span>{" "}
            <b>{percent(now?.by_seat[seat] ?? 0)}</b>
          </li>
        ))}
      </ul>
    </figure>
  );
}
