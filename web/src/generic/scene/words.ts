/** What parts are called, for screen readers and for the line that says what to tap. */
import type { Card, Die, Space, Table, Token } from "../../generated/scene";
import { capitalised, counted, listing } from "../../sdk";

export type Piece = Token | Card | Die;
export type Part = Table["parts"][number];

/** This is `player(seat)` in Python. */
export const playerId = (seat: number) => `{seat ${seat}}`;

export function withNames(text: string | number | undefined, names: string[]): string {
  return String(text ?? "").replace(/\{seat (\d+)\}/g, (mark, seat) => names[Number(seat)] ?? mark);
}

const joined = (...words: (string | number | undefined)[]) =>
  words.filter((each) => each !== undefined && each !== "").join(", ");

export function pieceWords(piece: Piece, names: string[]): string {
  if (piece.type === "die") return piece.value === null ? "die" : `die showing ${piece.value}`;
  if (piece.type === "card" && piece.face_down) return "card, face down";
  const pictured = piece.art?.replace(/\.\w+$/, "");
  if (piece.type === "card")
    return withNames(joined(piece.name || pictured || "card", piece.label, piece.text), names);
  const owner = typeof piece.seat === "number" ? `${playerId(piece.seat)}'s ` : "";
  const colour = !owner && !pictured && piece.colour?.match(/^[a-z]+$/) ? `${piece.colour} ` : "";
  return withNames(joined(owner + (piece.name || pictured || `${colour}piece`), piece.label), names);
}

export function spaceWords(space: Space, names: string[]): string {
  const pieces = listing((space.pieces ?? []).map((piece) => pieceWords(piece, names)));
  return joined(withNames(joined(space.id, space.name, space.label), names), pieces);
}

export const cardCount = (count: number) => counted(count, "card");

export function spacesOf(part: Part): Space[] {
  if (part.type === "track") return part.spaces;
  return "rows" in part ? part.rows.flat().filter((space) => space !== null) : [];
}

function contentsOf(part: Part | Space): (Part | Space)[] {
  if (part.type === "space" || part.type === "row") return part.pieces ?? [];
  if (part.type === "hand") return part.cards ?? [];
  if (part.type === "deck") return part.top ? [part.top] : [];
  return spacesOf(part);
}

/** Each part, and everything that lies on it or in it. */
export function within(parts: (Part | Space)[]): (Part | Space)[] {
  return parts.flatMap((part) => [part, ...within(contentsOf(part))]);
}

/** A die with no id is known by its value, so that it does not tumble again when its neighbour is taken. */
export function keysOf(parts: Part[]): string[] {
  const seen = new Map<string, number>();
  return parts.map((part) => {
    if ("id" in part && part.id) return part.id;
    const kind = part.type === "die" ? `die ${part.value}` : part.type;
    seen.set(kind, (seen.get(kind) ?? 0) + 1);
    return `${kind} #${seen.get(kind)}`;
  });
}

function kindOf(part: Part | Space | undefined): string {
  if (!part) return "a player";
  if (part.type === "row" && part.pieces[0]?.type === "die") return "the dice";
  return (
    { token: "a piece", card: "a card", die: "a die", space: "a space", deck: "a pile" }[
      part.type as string
    ] ?? "what is lit"
  );
}

/** Says what may be tapped next, as in "Crab: now tap a player". */
export function instruction(table: Table, chosen: string[], next: string[], names: string[]): string {
  const byId = new Map(within(table.parts).map((part) => ["id" in part && part.id, part]));
  const kinds = [...new Set(next.map((id) => kindOf(byId.get(id))))].join(" or ");
  const trail = chosen.map((id) => {
    const part = byId.get(id);
    if (part?.type === "die") return pieceWords(part, names);
    return withNames(
      part ? (part.type === "space" ? id : "name" in part && part.name) || part.type : id,
      names,
    );
  });
  if (!kinds) return trail.length ? capitalised(`${trail.join(", ")}: choose`) : "";
  return capitalised(trail.length ? `${trail.join(", ")}: now tap ${kinds}` : `tap ${kinds}`);
}
