/** Reads the shape of JSON that nobody described. docs/new-game.md lists these conventions. */
import { characterLabel } from "../sdk";

export type Field = [name: string, value: unknown];

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);
export const isScalar = (value: unknown) => typeof value !== "object" || value === null;
export const same = (one: unknown, other: unknown) => JSON.stringify(one) === JSON.stringify(other);

export const namesSeats = (name: string) => /(^|_)seats?$/.test(name);
export const label = (name: string) => characterLabel(name.replace(/_seats?$/, ""));

export function inWords(value: unknown): string {
  if (typeof value === "boolean") return value ? "Yes" : "No";
  if (typeof value === "number") return String(Number.isInteger(value) ? value : Number(value.toFixed(2)));
  if (typeof value === "object")
    return value ? Object.values(value).map(inWords).join(", ") || "None" : "None";
  return String(value);
}

/** What there is to draw. Anything but a record is a single field with no name. */
export function fieldsOf(value: unknown): Field[] {
  const fields: Field[] = isRecord(value) ? Object.entries(value) : [["", value]];
  return fields.filter(([, each]) => each !== null && each !== undefined);
}

export interface Grid {
  columns: string[];
  rows: [heading: string, cells: unknown[]][];
  /** Whether it is a list of like records, rather than a board of squares. */
  isList: boolean;
}

const keysOf = (value: unknown) => (isScalar(value) ? [] : Object.keys(value as object));
const isSquare = (cell: unknown) => isScalar(cell) || (isRecord(cell) && Object.values(cell).every(isScalar));

/** Two or more rows, as lists or records, that have the same columns. */
export function gridOf(value: unknown): Grid | null {
  if (isScalar(value)) return null;
  const rows = Object.entries(value as object);
  const columns = keysOf(rows[0]?.[1]);
  if (rows.length < 2 || columns.length < 2) return null;
  if (!rows.every(([, row]) => same(keysOf(row), columns) && Object.values(row).every(isSquare))) return null;
  const isList = isRecord(rows[0]?.[1]) && columns.some((column) => column.length > 2);
  return { columns, rows: rows.map(([heading, row]) => [heading, Object.values(row)]), isList };
}

export interface Sorted {
  common: Field[];
  /** Each seat's own fields. */
  bySeat: Field[][];
}

export function sortFields(fields: Field[], seats: number, plainLists: string[]): Sorted {
  const sorted: Sorted = { common: [], bySeat: Array.from({ length: seats }, () => []) };
  for (const [name, value] of fields) {
    const isSeatList = Array.isArray(value) && !plainLists.includes(name) && !/_seats$/.test(name);
    if (!isSeatList || (value.length && value.length !== seats)) {
      sorted.common.push([name, value]);
      continue;
    }
    if (value.every((entry) => same(entry, []))) continue;
    value.forEach((entry, seat) => {
      const isWholePlayer = isRecord(entry) && ["players", "seats", ""].includes(name);
      sorted.bySeat[seat]?.push(...fieldsOf(isWholePlayer ? entry : { [name]: entry }));
    });
  }
  return sorted;
}

/** Joins `round` and `rounds`, and any such pair, into "3 of 8". */
export function withCounts(fields: Field[]): Field[] {
  const numbers = new Map(fields.filter(([, value]) => Number.isInteger(value)));
  const isCount = (name: string) => numbers.has(name) && numbers.has(`${name}s`) && !namesSeats(name);
  return fields
    .filter(([name]) => !(name.endsWith("s") && isCount(name.slice(0, -1))))
    .map(([name, value]) => [name, isCount(name) ? `${value} of ${numbers.get(`${name}s`)}` : value]);
}
