import { useEffect, useState } from "preact/hooks";
import { messageOf, Refused, request } from "../../../ui/browser/http";

const ASK_EVERY_MS = 700;
const RETRY_MS = 2000;

interface Polled<T> {
  value?: T;
  error?: string;
  /** Whether the error is the server's last word, and not a passing failure. */
  isRefused?: boolean;
}

/** Asks again for as long as the answer says that it will change. The last answer stays while it cannot. */
export function usePolled<T>(path: string, token: string, willChange: (value: T) => boolean) {
  const [state, setState] = useState<Polled<T>>({});
  const [asks, setAsks] = useState(0);
  useEffect(() => {
    let timer: number | undefined;
    let wanted = true;
    const ask = async () => {
      try {
        const value = await request<T>(path, { token });
        if (!wanted) return;
        setState({ value });
        if (willChange(value)) timer = window.setTimeout(ask, ASK_EVERY_MS);
      } catch (error) {
        if (!wanted) return;
        const isRefused = error instanceof Refused && error.code !== "storage_failed";
        setState(({ value }) => ({ value, error: messageOf(error), isRefused }));
        if (!isRefused) timer = window.setTimeout(ask, RETRY_MS);
      }
    };
    void ask();
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [path, token, asks]);
  return { ...state, refresh: () => setAsks((before) => before + 1) };
}
