import { useState } from "preact/hooks";
import {
  Brushes,
  Canvas,
  Faults,
  NO_BRUSH,
  type Spot,
  Stepper,
  useEditing,
  useResizing,
} from "../../../sdk/workshop";
import { Letter, Rancher } from "../art";
import type { Scene } from "../playback";
import { CELL, corner, Ring } from "../Ring";
import { drawRing, readRing, resized, spacesMarked } from "./marks";

const NOBODY: Pick<Scene, "positions"> = { positions: [] };
const NAMES: Record<string, string> = { C: "Letter", R: "Jolly Rancher", ".": "Plain" };

const swatch = (kind: string, Art?: typeof Letter) => (
  <svg class="pride" viewBox="0 0 100 100" aria-hidden="true">
    <rect class={`space ${kind}`} width="100" height="100" />
    {Art && <Art />}
  </svg>
);
const PICTURES = { C: swatch("letter", Letter), R: swatch("rancher", Rancher), ".": swatch("plain") };

export function RingPainter() {
  const { draft, faults, edit } = useEditing();
  const [brush, setBrush] = useState<string>(NO_BRUSH);
  const resize = useResizing("board");
  const ring = readRing(draft.board ?? "");
  const { die, marks } = ring;
  const [ranchers, letters] = [spacesMarked(ring, "R"), spacesMarked(ring, "C")];
  const own = faults.filter(({ key }) => ["board", ""].includes(key));
  const walls = own.flatMap(({ at }) => (at[1] === "ranchers" ? [Number(at[2])] : []));
  const spots = marks.slice(1, -1).map(
    (mark, before): Spot => ({
      id: `${before + 1}`,
      label: `Space ${before + 1}: ${NAMES[mark]}`,
      box: [...corner(before + 1, marks.length), CELL, CELL],
      isFaulty: walls.some((first) => before + 1 >= first && before + 1 < first + die),
    }),
  );
  const paint = (ids: string[], stroke: string) =>
    edit(
      {
        board: drawRing({
          die,
          marks: marks.map((mark, space) => (ids.includes(`${space}`) ? brush : mark)),
        }),
      },
      stroke,
    );
  const size = (marks.length / 4 + 1) * CELL + 16;
  return (
    <div class="painter">
      <Canvas label="The ring" viewBox={`-8 -8 ${size} ${size}`} spots={spots} brush={brush} paint={paint}>
        <div class="pride">
          <Ring
            board={{ spaces: marks.length, die, ranchers, card_spaces: letters }}
            scene={NOBODY as Scene}
          />
        </div>
      </Canvas>
      <div class="stack">
        <Brushes
          label="Brush"
          value={brush}
          brushes={Object.entries(PICTURES).map(([mark, picture]) => [mark, NAMES[mark] ?? mark, picture])}
          onChange={setBrush}
        />
        <div class="row">
          <Stepper
            label="Spaces"
            value={marks.length}
            span={[8, 200]}
            step={4}
            onChange={(spaces) => resize((whole) => drawRing(resized(readRing(whole), spaces)))}
          />
          <Stepper
            label="Faces on the die"
            value={die}
            span={[2, 6]}
            onChange={(faces) => edit({ board: drawRing({ marks, die: faces }) })}
          />
        </div>
        <p class="muted">
          A letter draws a card, and a Jolly Rancher drags you back to the one before. Play runs clockwise
          from the house to the chapel.
        </p>
        <Faults texts={own.map(({ text }) => text)} />
      </div>
    </div>
  );
}
