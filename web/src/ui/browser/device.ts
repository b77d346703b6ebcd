/** What this browser remembers. Each value has its own key, so two tabs never overwrite each other's. */

import type { Summary } from "../../generated/server";
import { ROOT } from "./root";

const MOST_TABLES = 200;
const PREFIX = `parley${ROOT}.`; // Two servers under one address share the browser's storage.
const unsaved = new Map<string, string>(); // This stands in where a browser blocks storage.

export function recall(key: string): string | null {
  try {
    return unsaved.get(key) ?? localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

export function remember(key: string, value: string): void {
  try {
    localStorage.setItem(PREFIX + key, value);
  } catch {
    unsaved.set(key, value);
  }
}

/** `crypto.randomUUID` is missing on plain-HTTP pages; `getRandomValues` is not. */
export function randomToken(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

function recallList(key: string): string[] {
  return recall(key)?.split(" ") ?? [];
}

function addToList(key: string, item: string, limit: number): void {
  const others = recallList(key).filter((each) => each !== item);
  remember(key, [...others, item].slice(-limit).join(" "));
}

export const knownTables = () => recallList("tables");
export const seatTokens = (code: string) => recallList(`${code}.seats`);
export const hostTokens = (code: string) => recallList(`${code}.host`);
export const allTokens = (code: string) => [...hostTokens(code), ...seatTokens(code)];

export function keepHostToken(code: string, token: string): void {
  remember(`${code}.host`, token);
  addToList("tables", code, MOST_TABLES);
}

/** Kept before the server hears of it, so that a lost answer loses no seat. */
export function newSeatToken(code: string): string {
  const token = randomToken();
  addToList(`${code}.seats`, token, 90);
  addToList("tables", code, MOST_TABLES);
  return token;
}

/** Whether the table was opened for passing this device round. */
export const isPassedRound = (code: string) => recall(`${code}.passed`) !== null;
export const passRound = (code: string) => remember(`${code}.passed`, "yes");
export const notePage = (code: string, page: "hand" | "screen") => remember(`${code}.page`, page);
export const isSharedScreen = (code: string) => recall(`${code}.page`) === "screen";

/** Where this device belongs. One that only hosts is the shared screen, or the console. */
export function pathTo({ code, kind }: Summary): string {
  if (kind !== "table") return hostTokens(code).length ? `/c/${code}/console` : `/c/${code}`;
  return seatTokens(code).length || recall(`${code}.page`) === "hand" ? `/t/${code}` : `/t/${code}/screen`;
}
