/** Decides which pieces go on which page. */
import { PAGE, type Part, type Piece, POKER_CARD, type Size } from "../../sdk/print/kit";

/** Between two parts on a page, for their cut marks. */
const GAP = 9;

export interface Block {
  part: Part;
  size: Size;
  columns: number;
  pieces: Piece[];
}

export interface Page {
  blocks: Block[];
  /** The height still unused. */
  room: number;
}

export function impose(parts: Part[]): Page[] {
  const pages: Page[] = [];
  for (const part of parts) {
    const [width, height] = part.size;
    const columns = part.form === "cut" ? Math.floor(PAGE[0] / width) : 1;
    const waiting = [...part.pieces];
    while (waiting.length) {
      let page = pages.at(-1);
      if (!page || part.form !== "cut" || page.room < height) {
        // Three rows of full-size cards just fit on Letter, if the heading moves to the side.
        page = { blocks: [], room: part.size === POKER_CARD ? 3 * height : PAGE[1] };
        pages.push(page);
      }
      const rows = part.form === "cut" ? Math.floor(page.room / height) : 1;
      const pieces = waiting.splice(0, rows * columns);
      page.blocks.push({
        part,
        size: pieces[0]?.size ?? part.size,
        columns: Math.min(columns, pieces.length),
        pieces,
      });
      page.room = part.form === "cut" ? page.room - Math.ceil(pieces.length / columns) * height - GAP : 0;
    }
  }
  return pages;
}

export const isTall = (page: Page) => page.blocks[0]?.part.size === POKER_CARD;
