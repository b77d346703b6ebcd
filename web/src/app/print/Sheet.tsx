import type { ComponentChildren } from "preact";
import { mm, upTo } from "../../sdk/print/kit";
import { classes } from "../../ui/words";
import type { Block } from "./imposition";

const MARK = 3;

function CutMarks({ block: { size, columns, pieces } }: { block: Block }) {
  const [width, height] = size;
  const rows = Math.ceil(pieces.length / columns);
  const [right, bottom] = [columns * width, rows * height];
  const marks = [
    ...upTo(columns + 1).map((cut) => `M${cut * width} -.6v-${MARK}M${cut * width} ${bottom + 0.6}v${MARK}`),
    ...upTo(rows + 1).map((cut) => `M-.6 ${cut * height}h-${MARK}M${right + 0.6} ${cut * height}h${MARK}`),
  ];
  return (
    <svg class="cut-marks" viewBox={`0 0 ${right} ${bottom}`} aria-hidden="true">
      <path d={marks.join("")} />
    </svg>
  );
}

export function Pieces({ block }: { block: Block }) {
  const { part, columns, pieces } = block;
  const [width, height] = block.size;
  return (
    <div
      class={`pieces as-${part.form}`}
      data-part={part.name}
      style={{ gridTemplateColumns: `repeat(${columns}, ${mm(width)})`, gridAutoRows: mm(height) }}
    >
      {pieces.map(({ name, face }, index) => (
        <div key={index} data-fit={part.form === "board" ? undefined : name}>
          {face}
        </div>
      ))}
      {part.form !== "sheet" && <CutMarks block={block} />}
    </div>
  );
}

interface SheetProps {
  game: string;
  subject: string;
  number: number;
  tall?: boolean;
  children: ComponentChildren;
}

export function Sheet({ game, subject, number, tall, children }: SheetProps) {
  return (
    <section class={classes("sheet", tall && "tall")} aria-label={`Page ${number}`}>
      <p class="running-head">
        <b>{subject}</b>
        {!tall && <span>{game}</span>}
        <b>{number}</b>
      </p>
      <div class="type-area">{children}</div>
    </section>
  );
}
