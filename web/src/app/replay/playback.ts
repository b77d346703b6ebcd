import { useEffect, useState } from "preact/hooks";
import type { Position, ReplayPage } from "../../generated/server";
import { messageOf, request } from "../../ui/browser/http";
import { toast } from "../../ui/parts/Toasts";

const SCRUB_SETTLE_MS = 80;

/** A finished game of one of this server's tables, or a record that the server does not have. */
export type Source = { code: string; number: number } | { record: File };

/** Where to ask the server to do something with the game, and what to send. */
export function askingFor(what: "replay" | "review" | "play-on", source: Source): [string, File | undefined] {
  if ("record" in source) return [`/client/${what}`, source.record];
  return [`/client/tables/${source.code}/${what}/${source.number}`, undefined];
}

export interface Playback {
  page: ReplayPage;
  /** It lags behind `step` while that step's page is on its way. */
  position: Position;
  step: number;
  steps: number;
  goTo: (step: number) => void;
}

/** The server replays the record, a page of positions at a time, since only it knows the rules. */
export function usePlayback(source: Source, onUnreadable: (why: string) => void): Playback | null {
  const [path, record] = askingFor("replay", source);
  const [step, goTo] = useState(0);
  const [page, setPage] = useState<ReplayPage | null>(null);
  const position = page?.positions.find((each) => each.step === step);
  useEffect(() => {
    if (position) return;
    let wanted = true;
    const load = async () => {
      try {
        const loaded = await request<ReplayPage>(`${path}?step=${step}`, { body: record });
        if (wanted) setPage(loaded);
      } catch (error) {
        if (wanted) (page ? toast : onUnreadable)(messageOf(error));
      }
    };
    const timer = setTimeout(load, SCRUB_SETTLE_MS);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [step, record]);
  const shown = position ?? page?.positions.at(step < (page.positions[0]?.step ?? 0) ? 0 : -1);
  return page && shown ? { page, position: shown, step, steps: page.steps, goTo } : null;
}
