/** A replay has no socket, so this asks now and then whether its table has begun another game. */
import { useEffect, useState } from "preact/hooks";
import type { Summary } from "../../generated/server";
import { allTokens } from "../../ui/browser/device";
import { request } from "../../ui/browser/http";
import { Link } from "../../ui/browser/router";

const ASK_EVERY_MS = 3000;

export function GameUnderWay({ code }: { code: string }) {
  const [isPlaying, setPlaying] = useState(false);
  useEffect(() => {
    const [token] = allTokens(code);
    if (!token) return;
    const ask = () =>
      request<Summary>(`/client/codes/${code}`, { token }).then(
        ({ status }) => setPlaying(status === "playing"),
        () => setPlaying(false),
      );
    void ask();
    const timer = setInterval(ask, ASK_EVERY_MS);
    return () => clearInterval(timer);
  }, [code]);
  if (!isPlaying) return null;
  return (
    <div class="banner">
      Another game is under way at this table.
      <Link class="button primary" to={`/t/${code}`}>
        Go to it
      </Link>
    </div>
  );
}
