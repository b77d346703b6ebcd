/** Asks the server for a review until it is there. */
import { useEffect, useState } from "preact/hooks";
import type { ReviewStatus, Standing } from "../../generated/server";
import { allTokens, isSharedScreen } from "../../ui/browser/device";
import { messageOf, request, Unreachable } from "../../ui/browser/http";
import { askingFor, type Source } from "../replay/playback";

const ASK_EVERY_MS = 600;

export interface Waiting extends ReviewStatus {
  /** The one seat that this device played, if there was one. */
  ownSeat?: number;
  problem?: string;
  /** Missing while it is still being asked for. */
  retry?: () => void;
}

/** A shared screen has no seat of its own, and nor has a device that was passed round. */
async function ownSeatIn(source: Source): Promise<number | null> {
  if ("record" in source || isSharedScreen(source.code)) return null;
  const body = JSON.stringify({ tokens: { [source.code]: allTokens(source.code) } });
  const standings = await request<Record<string, Standing>>("/client/standings", { body });
  const [seat = null, ...others] =
    standings[source.code]?.games.find(({ number }) => number === source.number)?.seats ?? [];
  return others.length ? null : seat;
}

export function useReview(source: Source): Waiting {
  const [waiting, setWaiting] = useState<Waiting>({ progress: 0, ahead: 0, review: null });
  const [tries, setTries] = useState(0);
  const [path, body] = askingFor("review", source);
  useEffect(() => {
    let wanted = true;
    let seat: number | null | undefined;
    const ask = async () => {
      if (!wanted) return;
      try {
        if (seat === undefined) seat = await ownSeatIn(source);
        const token = seat !== null && "code" in source ? allTokens(source.code) : undefined;
        const status = await request<ReviewStatus>(token ? `${path}?seat=${seat}` : path, { body, token });
        if (wanted) setWaiting({ ...status, ownSeat: seat ?? undefined });
        if (status.review) return;
      } catch (error) {
        const retry = error instanceof Unreachable ? undefined : () => setTries(tries + 1);
        if (wanted) setWaiting((before) => ({ ...before, problem: messageOf(error), retry }));
        if (retry) return;
      }
      setTimeout(ask, ASK_EVERY_MS);
    };
    void ask();
    return () => {
      wanted = false;
    };
  }, [path, body, tries]);
  return waiting;
}
