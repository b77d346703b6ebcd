/** The printed copy of a game that describes its table. */
import "./styles/print.css";
import type { ComponentChildren } from "preact";
import type { PrintedParts, Space } from "../../generated/scene";
import type { Printout } from "../../generated/server";
import { counted } from "../../sdk";
import { board, Chart, cutOut, type Kit, PANEL, POKER_CARD, sheets, upTo } from "../../sdk/print";
import { Cover } from "../Cover";
import { isRecord } from "../shapes";
import { BoardView } from "./Boards";
import { type Board, isBoard, planOf } from "./geometry";
import { Art } from "./looks";
import { CardFace, TokenFace } from "./Pieces";
import { SettingContext } from "./setting";
import { pieceWords, within } from "./words";

/** In millimetres. A board whose spaces would be smaller on one page is spread over several. */
const SMALLEST_SPACE = 19;
const LARGEST_SPACE = 36;
const LARGEST_TOKEN = 24;

function cleared(whole: Board): Board {
  const empty = (space: Space) => ({ ...space, pieces: [] });
  if (whole.type === "track") return { ...whole, spaces: whole.spaces.map(empty) };
  return { ...whole, rows: whole.rows.map((row) => row.map((space) => space && empty(space))) };
}

function spaceSize(whole: Board): number {
  const { width, height } = planOf(whole);
  const onOnePage = Math.floor(Math.min(PANEL[0] / width, PANEL[1] / height));
  return Math.max(SMALLEST_SPACE, Math.min(LARGEST_SPACE, onOnePage));
}

/** Returns nothing for a game that describes no parts. */
export function describedKit({ about, seats, opening }: Printout): Kit | undefined {
  if (!isRecord(opening) || opening.type !== "parley.parts") return undefined;
  const { scene, box, is_box_listed, warning, pictures } = opening as unknown as PrintedParts;
  const names = upTo(seats).map((seat) => about.seat_titles[seat] ?? `Player ${seat + 1}`);
  const setting = { names, back: scene.back, pictureAt: (name: string) => pictures[name] ?? "" };
  const set = (face: ComponentChildren) => (
    <SettingContext.Provider value={setting}>{face}</SettingContext.Provider>
  );
  const everything = within(scene.table.parts);
  const boards = everything.filter(isBoard);
  const tokenSize = Math.min(LARGEST_TOKEN, ...boards.map((each) => Math.floor(0.85 * spaceSize(each))));
  const dice = everything.flatMap((part) => (part.type === "die" ? [part.sides ?? 6] : []));
  const counters = everything.flatMap((part) =>
    part.type === "counter" && typeof part.value === "number" ? [part] : [],
  );
  const counterNames = [...new Set(counters.map(({ name }) => name))];

  const boardParts = boards.map((each, place) => {
    const [{ width, height, margin }, size] = [planOf(each), spaceSize(each)];
    const art = (
      <div style={{ fontSize: `${size}mm` }}>
        <BoardView board={cleared(each)} />
      </div>
    );
    const ruling = each.type === "grid" ? { square: size, margin: margin * size } : undefined;
    return board(
      boards.length > 1 ? `Board ${place + 1}` : "Board",
      [width * size, height * size],
      set(art),
      ruling,
    );
  });
  const cards = box.flatMap((card) =>
    card.type === "card" ? [{ name: card.name || "A card", face: set(<CardFace card={card} />) }] : [],
  );
  const tokens = box.flatMap((token) => {
    if (token.type !== "token") return [];
    const face = (
      <div class="printed-token">
        <span class="piece is-token" style={{ fontSize: `${0.88 * tokenSize}mm` }}>
          <TokenFace token={token} />
        </span>
      </div>
    );
    return [{ name: pieceWords(token, names), face: set(face) }];
  });
  const startOf = (name: string, seat: number | null) =>
    counters.find((each) => each.name === name && (each.seat ?? null) === seat)?.value;
  const owners = [...upTo(seats), null].filter((seat) =>
    counterNames.some((name) => startOf(name, seat) !== undefined),
  );
  const scoreSheet = (
    <Chart
      roomy
      heads={["", ...owners.map((seat) => (seat === null ? "The table" : names[seat]))]}
      rows={counterNames.map((name) => [name, ...owners.map((seat) => startOf(name, seat))])}
    />
  );
  return {
    theme: "described",
    Cover: () => set(scene.cover ? <Art name={scene.cover} /> : <Cover about={about} />),
    parts: [
      ...boardParts,
      cutOut("Cards", POKER_CARD, cards),
      cutOut("Tokens", [tokenSize, tokenSize], tokens),
      sheets("Score sheet", counters.length ? [scoreSheet] : []),
    ],
    needs: [
      ...[...new Set(dice)].map((sides) => {
        const count = dice.filter((each) => each === sides).length;
        return `${count === 1 ? "A die" : `${count} dice`} with ${counted(sides, "side")}`;
      }),
      ...(counters.length ? ["A pencil"] : []),
    ],
    warning,
    steps: is_box_listed
      ? []
      : [
          [
            "Pieces",
            "These pages hold the pieces that are face up at the start. Add any others that the rules call for.",
          ],
        ],
  };
}
