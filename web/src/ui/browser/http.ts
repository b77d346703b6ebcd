import { useEffect, useState } from "preact/hooks";
import type { Problem } from "../../generated/server";
import { toast } from "../parts/Toasts";
import { served } from "./root";

const RETRY_MS = 2000;

export class Unreachable extends Error {
  constructor() {
    super("The server does not answer. Check that it is running, and that this device is on its network.");
  }
}

export class Refused extends Error {
  readonly code: Problem["error"];

  constructor(problem: Problem) {
    super(problem.message);
    this.code = problem.error;
  }
}

/** One token, or all that a device holds for a room, any of which may be the one that is allowed. */
type Tokens = string | string[];

async function fetchWith(path: string, body: BodyInit | undefined, tokens: Tokens = []): Promise<Response> {
  const [token, ...others] = [tokens].flat();
  const response = await fetch(served(path), {
    method: body === undefined ? "GET" : "POST",
    body,
    headers: token ? { Authorization: `Bearer ${encodeURIComponent(token)}` } : {},
  });
  return others.length && [401, 403].includes(response.status) ? fetchWith(path, body, others) : response;
}

/** GETs, or POSTs if there is a body. Rejects with a sentence that can be shown. */
export async function request<T>(
  path: string,
  options: { body?: BodyInit; token?: Tokens } = {},
): Promise<T> {
  let response: Response;
  let data: unknown;
  try {
    response = await fetchWith(path, options.body, options.token);
    data = await response.json();
  } catch {
    throw new Unreachable();
  }
  if (!response.ok) throw new Refused(data as Problem);
  return data as T;
}

/** A link cannot carry a token, so the file is fetched and then handed to the browser. */
export async function download(path: string, token?: Tokens): Promise<void> {
  try {
    const response = await fetchWith(path, undefined, token);
    if (!response.ok) return toast(((await response.json()) as Problem).message);
    const link = document.createElement("a");
    link.download = /filename="(.+)"/.exec(response.headers.get("Content-Disposition") ?? "")?.[1] ?? "";
    link.href = URL.createObjectURL(await response.blob());
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  } catch {
    toast(new Unreachable().message);
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Loads again whenever an input changes, and keeps trying while the server cannot be reached. */
export function useLoaded<T>(
  load: (() => Promise<T>) | null,
  inputs: unknown[],
): { value?: T; error?: string } {
  const [state, setState] = useState<{ value?: T; error?: string }>({});
  useEffect(() => {
    let wanted = true;
    const attempt = async () => {
      if (!load || !wanted) return;
      try {
        const value = await load();
        if (wanted) setState({ value });
      } catch (error) {
        if (wanted) setState({ error: messageOf(error) });
        if (error instanceof Unreachable) setTimeout(attempt, RETRY_MS);
      }
    };
    void attempt();
    return () => {
      wanted = false;
    };
  }, inputs);
  return state;
}

export function useFetched<T>(path: string | null, token?: string) {
  return useLoaded(path === null ? null : () => request<T>(path, { token }), [path, token]);
}
