/** Adds, removes, moves and names the rows of a sheet. */
import type { SheetForm } from "../../../generated/workshop";
import { type Draft, type Edits, isWithin, rowsOf } from "../../../sdk/workshop/editing";
import { randomToken } from "../../../ui/browser/device";
import { capitalised } from "../../../ui/words";

export const cellsOf = (draft: Draft, sheet: SheetForm, row: string): Record<string, string> =>
  Object.fromEntries(sheet.fields.map(({ name }) => [name, draft[`${row}/${name}`] ?? ""]));

export function rowName(draft: Draft, sheet: SheetForm, row: string): string {
  const text = draft[`${row}/${sheet.named_by}`]?.trim() ?? "";
  const choices = sheet.fields.find(({ name }) => name === sheet.named_by)?.choices;
  const name = choices?.find(([value]) => value === text)?.[1] ?? text.replaceAll("_", " ");
  return capitalised(name || `${sheet.noun} ${rowsOf(draft, sheet.name).indexOf(row) + 1}`);
}

/** A text for a column that names or identifies the row, which no other row has. */
function unusedText(draft: Draft, sheet: SheetForm, column: string, copied: string | undefined): string {
  const field = sheet.fields.find(({ name }) => name === column);
  const taken = rowsOf(draft, sheet.name).map((row) => draft[`${row}/${column}`]?.toLowerCase());
  if (field?.choices.length) return field.choices.find(([value]) => !taken.includes(value))?.[0] ?? "";
  const isId = column === "id";
  const stem = isId ? `${sheet.noun}-` : (copied ?? `New ${sheet.noun.split(" ")[0]}`);
  for (let number = 1; ; number += 1) {
    const ending = isId ? `${number}` : number > 1 ? ` ${number}` : "";
    const text = stem.slice(0, (field?.high ?? 99) - ending.length) + ending;
    if (!taken.includes(text.toLowerCase())) return text;
  }
}

/** Returns the key of a new last row, and the edits that make it. A copy keeps what it can of its name. */
export function newRow(
  draft: Draft,
  sheet: SheetForm,
  cells: Record<string, string>,
  isCopy = false,
): [string, Edits] {
  const row = `${sheet.name}/+${randomToken().slice(0, 8)}`;
  const last = rowsOf(draft, sheet.name).at(-1);
  const edits: Edits = { [row]: `${last ? Number(draft[last]) + 1 : 0}` };
  for (const { name } of sheet.fields) {
    const isUnique = name === sheet.key || name === sheet.named_by;
    const text = cells[name] ?? "";
    edits[`${row}/${name}`] = isUnique ? unusedText(draft, sheet, name, isCopy ? text : undefined) : text;
  }
  return [row, edits];
}

export const removal = (draft: Draft, row: string): Edits =>
  Object.fromEntries(Object.keys(draft).flatMap((key) => (isWithin(key, row) ? [[key, null]] : [])));

/** Every row is numbered afresh, since two tabs may have given new rows the same number. */
export function move(rows: string[], from: number, to: number): Edits {
  const order = rows.filter((_, place) => place !== from);
  order.splice(to, 0, ...rows.slice(from, from + 1));
  return Object.fromEntries(order.map((row, place) => [row, `${place}`]));
}
