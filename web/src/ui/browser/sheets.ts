/** Lets the browser's Back close an open sheet, where it would otherwise leave the page. */

const closers: (() => void)[] = [];

/** All sheets share one spare entry in the history. It outlasts them, since going back is not immediate. */
export const isOnSpareEntry = (): boolean => Boolean(history.state?.isSpare);

let spareAddress: string | null = null;

function addSpareEntry(): void {
  if (!isOnSpareEntry()) history.pushState({ isSpare: true }, "");
  spareAddress = location.href;
}

/** Returns the function to call once the sheet has gone. */
export function closeOnBack(close: () => void): () => void {
  closers.push(close);
  addSpareEntry();
  return () => void closers.splice(closers.indexOf(close), 1);
}

function onBack({ isTrusted }: PopStateEvent): void {
  const hasLeftSpare = isTrusted && !isOnSpareEntry() && spareAddress === location.href;
  spareAddress = isOnSpareEntry() ? location.href : null;
  if (!hasLeftSpare) return;
  const topmost = closers.at(-1);
  if (closers.length > 1) addSpareEntry();
  if (topmost) topmost();
  else history.back();
}

export function guardSheets(): void {
  spareAddress = isOnSpareEntry() ? location.href : null;
  addEventListener("popstate", onBack);
}
