/** The path that the server is under, such as "/parley". It is empty at the root of an address. */
export const ROOT = globalThis.document?.documentElement.dataset.root ?? "";

/**
 * Turns one of Parley's own paths, such as "/docs", into the one that a browser must ask for.
 * `Link`, `navigate`, `request` and `download` do this themselves.
 */
export function served(path: string): string {
  return path.startsWith("/") ? ROOT + path : path;
}

/** The address by which this page reached the server, to which any of Parley's paths can be added. */
export function serverAddress(): string {
  return location.origin + ROOT;
}

/** The page's own path, as `Link` and `navigate` would be given it. */
export function currentPath(): string {
  return location.pathname.slice(ROOT.length) || "/";
}
