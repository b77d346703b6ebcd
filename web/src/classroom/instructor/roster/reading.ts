import { useEffect, useState } from "preact/hooks";
import type { RosterReading } from "../../../generated/classroom";
import { messageOf, request } from "../../../ui/browser/http";
import { useLesson } from "../../context";

const TYPING_PAUSE_MS = 300;

/** What she has chosen. The server works out the rest. Columns count from 0, and `null` is none. */
export interface Choices {
  encoding?: string;
  sheet?: string;
  header?: number | null;
  names?: number[];
  id?: number | null;
  /** Whether each line that she ticked or unticked is wanted, by its number. */
  lines?: Record<number, boolean>;
}

export function withLine(choices: Choices, line: number, isWanted: boolean): Choices {
  return { ...choices, lines: { ...choices.lines, [line]: isWanted } };
}

export function rosterPath(
  code: string,
  { encoding, sheet, header, names, id, lines = {} }: Choices,
): string {
  const ticked = (wanted: boolean) => Object.keys(lines).filter((line) => lines[Number(line)] === wanted);
  const query = new URLSearchParams({
    encoding: encoding ?? "",
    sheet: sheet ?? "",
    header: header === undefined ? "" : String(header ?? "none"),
    name: names?.map((column) => column + 1).join() ?? "",
    id: id === undefined ? "" : id === null ? "none" : String(id + 1),
    keep_lines: ticked(true).join(),
    skip_lines: ticked(false).join(),
  });
  return `/client/classes/${code}/roster?${query}`;
}

interface Answer {
  list: Blob | string;
  path: string;
  reading?: RosterReading;
  error?: string;
}

/** Asks the server how it reads a file or pasted text. The last answer stays until the next one comes. */
export function useReading(list: Blob | string | null, choices: Choices) {
  const { snapshot, hostToken } = useLesson();
  const [answer, setAnswer] = useState<Answer | null>(null);
  const path = rosterPath(snapshot.code, choices);
  useEffect(() => {
    if (list === null) return setAnswer(null);
    let isWanted = true;
    const ask = () =>
      request<RosterReading>(path, { body: list, token: hostToken }).then(
        (reading) => isWanted && setAnswer({ list, path, reading }),
        (error) => isWanted && setAnswer({ list, path, error: messageOf(error) }),
      );
    const timer = setTimeout(ask, typeof list === "string" && list !== answer?.list ? TYPING_PAUSE_MS : 0);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [list, path]);
  return { ...answer, isCurrent: answer?.list === list && answer.path === path };
}
