export type Amounts = [defense: number, road: number];

/** "21", "2 1" and "2,1" are all defense 2 and road 1. */
export function readSlip(text: string): Amounts | null {
  const typed = text.normalize("NFKC").trim();
  const found = /^(\d)(\d)$/.exec(typed) ?? /^(\d{1,2})[\s,./;]+(\d{1,2})$/.exec(typed);
  return found && [Number(found[1]), Number(found[2])];
}

export const UNREADABLE = "Type defense, then road, as in 2 1.";

export const inWords = ([defense, road]: Amounts) => `Defense ${defense}, road ${road}`;
