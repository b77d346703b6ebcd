/** Turns sets of cells into SVG paths. */
import { CELL } from "../types";

/** A cell's column and row, from zero. */
export type Place = readonly [x: number, y: number];

export const placeOf = (cell: string): Place => [cell.charCodeAt(0) - 97, Number(cell.slice(1)) - 1];

export function among(places: Place[]): (x: number, y: number) => boolean {
  const known = new Set(places.map(String));
  return (x, y) => known.has(`${x},${y}`);
}

/** A number from 0 to 1 that looks random, and is the same on every screen. */
export const scatter = (x: number, y: number, salt = 0) =>
  Math.abs(Math.sin(x * 12.99 + y * 78.23 + salt * 37.7) * 437.5) % 1;

/** Repeats a motif on each cell, as one path. Only the motif's `M` commands may be absolute. */
export function stamp(places: Place[], motif: string): string {
  return places
    .map(([x, y]) =>
      motif.replace(/M(-?\d+) (-?\d+)/g, (_, dx, dy) => `M${x * CELL + +dx} ${y * CELL + +dy}`),
    )
    .join("");
}

export const disc = (x: number, y: number, r: number) =>
  `M${Math.round(x - r)} ${Math.round(y)}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;

/** One cell's length of a boundary, which runs with the inside on its right. */
interface Edge {
  x: number;
  y: number;
  dx: number;
  dy: number;
}

function boundaries(places: Place[]): Edge[][] {
  const has = among(places);
  const left = new Map<string, Edge>();
  const add = (x: number, y: number, dx: number, dy: number) =>
    left.set(`${[x, y, dx, dy]}`, { x, y, dx, dy });
  for (const [x, y] of places) {
    if (!has(x, y - 1)) add(x, y, 1, 0);
    if (!has(x + 1, y)) add(x + 1, y, 0, 1);
    if (!has(x, y + 1)) add(x + 1, y + 1, -1, 0);
    if (!has(x - 1, y)) add(x, y + 1, 0, -1);
  }
  const loops: Edge[][] = [];
  for (const first of left.values()) {
    const loop: Edge[] = [];
    for (let edge: Edge | undefined = first; edge && !(edge === first && loop.length); ) {
      loop.push(edge);
      const { x, y, dx, dy }: Edge = edge;
      // Turning right first keeps apart cells that touch only at a corner.
      const turns: string[] = [`${-dy},${dx}`, `${dx},${dy}`, `${dy},${-dx}`];
      edge = turns.map((turn) => left.get(`${x + dx},${y + dy},${turn}`)).find(Boolean);
    }
    for (const { x, y, dx, dy } of loop) left.delete(`${[x, y, dx, dy]}`);
    loops.push(loop);
  }
  return loops;
}

/** Where each edge of a loop starts, once the loop is moved inward. */
function joints(loop: Edge[], inset: number) {
  return loop.map((edge, index) => {
    const before = loop.at(index - 1) ?? edge;
    const isCorner = before.dx !== edge.dx;
    const x = edge.x * CELL - inset * (edge.dy + (isCorner ? before.dy : 0));
    const y = edge.y * CELL + inset * (edge.dx + (isCorner ? before.dx : 0));
    return { x, y, before, edge, isCorner };
  });
}

/** The boundary of some cells, moved inward by `inset`, with rounded corners. */
export function outline(places: Place[], inset = 0, radius = 0): string {
  const trace = (loop: Edge[]) =>
    joints(loop, inset)
      .filter(({ isCorner }) => isCorner)
      .map(({ x, y, before, edge }) => {
        const bend = `Q${x} ${y} ${x + edge.dx * radius} ${y + edge.dy * radius}`;
        return `${x - before.dx * radius} ${y - before.dy * radius}${radius ? bend : ""}`;
      });
  return boundaries(places)
    .map((loop) => `M${trace(loop).join("L")}z`)
    .join("");
}

/** The same boundary as nature would draw it. */
export function shore(places: Place[], inset: number): string {
  const trace = (loop: Edge[]) => {
    const points = joints(loop, inset).map(({ x, y, edge }) => {
      const sway = (salt: number) => Math.round((scatter(edge.x, edge.y, salt) - 0.5) * 18);
      return { x: x + sway(1), y: y + sway(2) };
    });
    const after = (index: number) => {
      const [one, next] = [points.at(index), points[(index + 1) % points.length]];
      return one && next ? `${(one.x + next.x) / 2} ${(one.y + next.y) / 2}` : "";
    };
    return `M${after(-1)}${points.map(({ x, y }, index) => `Q${x} ${y} ${after(index)}`).join("")}z`;
  };
  return boundaries(places).map(trace).join("");
}
