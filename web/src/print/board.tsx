/** Divides a board between pages, and marks the joins. */
import type { ComponentChildren } from "preact";
import { mm, type Part, type Size, upTo } from "./kit";

/** The most of a board that one page takes. */
export const PANEL: Size = [184, 244];

export function board(name: string, [width, height]: Size, art: ComponentChildren): Part {
  const [columns, rows] = [Math.ceil(width / PANEL[0]), Math.ceil(height / PANEL[1])];
  const size: Size = [width / columns, height / rows];
  const joinRightOf = (column: number, row: number) => row * (columns - 1) + column + 1;
  const joinBelow = (column: number, row: number) => rows * (columns - 1) + row * columns + column + 1;
  const pieces = upTo(columns * rows).map((panel) => {
    const [column, row] = [panel % columns, Math.floor(panel / columns)];
    const joins = {
      left: column > 0 && joinRightOf(column - 1, row),
      right: column < columns - 1 && joinRightOf(column, row),
      top: row > 0 && joinBelow(column, row - 1),
      bottom: row < rows - 1 && joinBelow(column, row),
    };
    const [left, top] = [mm(-column * size[0]), mm(-row * size[1])];
    const face = (
      <>
        <div class="panel">
          <div style={{ left, top, width: mm(width), height: mm(height) }}>{art}</div>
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
    return { name, face };
  });
  return { name, size, pieces, form: "board" };
}
