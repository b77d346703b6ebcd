/** Divides a board between pages, and marks the joins. */
import type { ComponentChildren } from "preact";
import { mm, type Part, type Size, upTo } from "./kit";

/** The most of a board that one page takes. */
export const PANEL: Size = [184, 244];

/** A board's squares, and the margin round them. Joins then run between squares. */
interface Ruling {
  square: number;
  margin: number;
}

/** Where each panel starts and how long it is, for the fewest panels that fit. */
function divide(length: number, most: number, { square, margin }: Ruling): [number, number][] {
  for (let count = Math.ceil(length / most); ; count++) {
    const squares = Math.round((length - 2 * margin) / square);
    const edge = (panel: number) =>
      panel === 0 ? 0 : panel === count ? length : margin + Math.round((squares * panel) / count) * square;
    const panels = upTo(count).map((panel): [number, number] => [edge(panel), edge(panel + 1) - edge(panel)]);
    if (panels.every(([, extent]) => extent <= most)) return panels;
  }
}

export function board(
  name: string,
  [width, height]: Size,
  art: ComponentChildren,
  ruling: Ruling = { square: 1, margin: 0 },
): Part {
  const [across, down] = [divide(width, PANEL[0], ruling), divide(height, PANEL[1], ruling)];
  const [columns, rows] = [across.length, down.length];
  const joinRightOf = (column: number, row: number) => row * (columns - 1) + column + 1;
  const joinBelow = (column: number, row: number) => rows * (columns - 1) + row * columns + column + 1;
  const pieces = down.flatMap(([top, high], row) =>
    across.map(([left, wide], column) => {
      const joins = {
        left: column > 0 && joinRightOf(column - 1, row),
        right: column < columns - 1 && joinRightOf(column, row),
        top: row > 0 && joinBelow(column, row - 1),
        bottom: row < rows - 1 && joinBelow(column, row),
      };
      const face = (
        <>
          <div class="panel">
            <div style={{ left: mm(-left), top: mm(-top), width: mm(width), height: mm(height) }}>{art}</div>
          </div>
          {Object.entries(joins).map(
            ([side, join]) =>
              join && (
                <span key={side} class={`join ${side}`}>
                  <b>join {join}</b>
                </span>
              ),
          )}
        </>
      );
      return { name, face, size: [wide, high] as const };
    }),
  );
  return { name, size: PANEL, pieces, form: "board" };
}
