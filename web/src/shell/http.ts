import { useEffect, useState } from "preact/hooks";
import type { Problem } from "../generated/shell";

const RETRY_MS = 2000;

export class Unreachable extends Error {
  constructor() {
    super("The server does not answer. Check that it is running, and that this device is on its network.");
  }
}

/** GETs, or POSTs if there is a body. Rejects with a sentence that can be shown. */
export async function request<T>(
  path: string,
  options: { body?: BodyInit; token?: string } = {},
): Promise<T> {
  let response: Response;
  let data: unknown;
  try {
    response = await fetch(path, {
      method: options.body === undefined ? "GET" : "POST",
      body: options.body,
      headers: options.token ? { Authorization: `Bearer ${encodeURIComponent(options.token)}` } : {},
    });
    data = await response.json();
  } catch {
    throw new Unreachable();
  }
  if (!response.ok) throw new Error((data as Problem).message);
  return data as T;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Keeps trying while the server cannot be reached. */
export function useFetched<T>(path: string | null, token?: string): { value?: T; error?: string } {
  const [state, setState] = useState<{ value?: T; error?: string }>({});
  useEffect(() => {
    let wanted = true;
    const attempt = async () => {
      if (path === null || !wanted) return;
      try {
        const value = await request<T>(path, { token });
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
  }, [path, token]);
  return state;
}
