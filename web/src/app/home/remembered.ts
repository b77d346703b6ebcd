/** What has become of the tables and classes that this device remembers. */
import type { ListedTable, Standing, Summary } from "../../generated/server";
import { allTokens, knownTables, recall, remember } from "../../ui/browser/device";
import { request } from "../../ui/browser/http";

const ASKED_AT_ONCE = 50;
const MS_PER_WRONG_CODE = 5000;

export type Remembered = ListedTable & Standing;

/** Page 0 has the newest. */
function codesOn(page: number): string[] {
  return knownTables()
    .reverse()
    .slice(page * ASKED_AT_ONCE, (page + 1) * ASKED_AT_ONCE);
}

export const hasPage = (page: number) => codesOn(page).length > 0;

/**
 * The server counts a deleted table's code as a wrong guess, so it is asked again no faster than guesses are
 * forgiven. It is not forgotten, since the table may come back with a backup.
 */
async function summaries(known: string[]): Promise<ListedTable[]> {
  const codes = known.filter((code) => Number(recall(`${code}.missing`)) < Date.now());
  if (!codes.length) return [];
  const listed = await request<ListedTable[]>(`/client/tables?codes=${codes.join(",")}`);
  const missing = codes.filter((code) => !listed.some(({ table }) => table.code === code));
  const askAgainAt = Date.now() + MS_PER_WRONG_CODE * missing.length;
  for (const code of missing) remember(`${code}.missing`, `${askAgainAt}`);
  return listed;
}

export async function remembered(page: number, isWanted: (table: Summary) => boolean): Promise<Remembered[]> {
  const wanted = (await summaries(codesOn(page))).filter(({ table }) => isWanted(table));
  if (!wanted.length) return [];
  const tokens = Object.fromEntries(wanted.map(({ table }) => [table.code, allTokens(table.code)]));
  const standings = await request<Record<string, Standing>>("/client/standings", {
    body: JSON.stringify({ tokens }),
  });
  return wanted.flatMap((each) => {
    const standing = standings[each.table.code];
    return standing ? [{ ...each, ...standing }] : [];
  });
}
