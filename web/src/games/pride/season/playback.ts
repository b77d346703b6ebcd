/** What the table shows for a moment after a move: pawns on their way, and the latest thing to happen. */
import { useEffect, useRef, useState } from "preact/hooks";
import type { SeasonEvent, SeasonView } from "../../../generated/pride";
import { prefersStillness } from "../../../sdk";

const STEP_MS = 110;
const LONGEST_WALK = 24;

/** Each sister's distance, catching up with the game a space at a time. */
export function useWalking(view: SeasonView): number[] {
  const goals = view.sisters.map(({ distance }) => distance);
  const [shown, setShown] = useState(goals);
  useEffect(() => {
    if (shown.join() === goals.join()) return;
    const step = (goal: number, seat: number) => {
      const at = shown[seat] ?? goal;
      return at < goal && goal - at <= LONGEST_WALK ? at + 1 : goal;
    };
    const timer = setTimeout(() => setShown(goals.map(step)), STEP_MS);
    return () => clearTimeout(timer);
  }, [shown, goals.join()]);
  return prefersStillness() ? goals : shown;
}

const HEADLINES = ["threw", "walked", "ducked", "dared", "duelled", "declined", "engaged"] as const;

export interface News {
  headline?: Extract<SeasonEvent, { type: (typeof HEADLINES)[number] }>;
  changes: Extract<SeasonEvent, { type: "changed" }>[];
}

export function useNews(events: SeasonEvent[]): News {
  const news = useRef<News>({ changes: [] });
  const headline = [...events]
    .reverse()
    .find((event) => HEADLINES.some((type) => type === event.type)) as News["headline"];
  if (headline || !events.length) {
    const since = headline ? events.slice(events.indexOf(headline)) : [];
    news.current = { headline, changes: since.filter((event) => event.type === "changed") };
  }
  return news.current;
}
