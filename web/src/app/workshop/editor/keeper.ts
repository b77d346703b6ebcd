/**
 * Keeps a draft as it is typed. An edit goes into the browser's storage at once, and stays there until the
 * server has it, so it outlives a reload and a dropped connection. Only edited boxes are sent, so two tabs or
 * two devices do not undo each other's work.
 */
import { useEffect, useMemo, useState } from "preact/hooks";
import type { DraftState } from "../../../generated/workshop";
import type { Draft, Edits } from "../../../sdk/workshop/editing";
import { recall, remember } from "../../../ui/browser/device";
import { messageOf, Refused, request } from "../../../ui/browser/http";

const PAUSE_MS = 250;
const RETRY_MS = 2000;
const MOST_STEPS_KEPT = 100;

type Steps = [undos: Edits[], redos: Edits[]];

/** Undo and Redo belong to one tab, and outlive its reloads where the browser has room for them. */
function recallSteps(id: string): Steps {
  try {
    return JSON.parse(sessionStorage.getItem(`parley.steps.${id}`) ?? "[[], []]");
  } catch {
    return [[], []];
  }
}

function rememberSteps(id: string, steps: Steps): void {
  try {
    sessionStorage.removeItem(`parley.steps.${id}`); // If these do not fit, older ones must not stand for them.
    sessionStorage.setItem(
      `parley.steps.${id}`,
      JSON.stringify(steps.map((each) => each.slice(-MOST_STEPS_KEPT))),
    );
  } catch {
    // They are still in memory.
  }
}

export function edited(draft: Draft, edits: Edits): Draft {
  const entries = Object.entries({ ...draft, ...edits });
  return Object.fromEntries(entries.filter((entry): entry is [string, string] => entry[1] !== null));
}

/** The edits that turn one draft into another. Only the sheets that the other has are touched. */
export function editsTo(draft: Draft, wanted: Draft): Edits {
  const gone = Object.keys(draft).filter((key) => (key.split("/")[0] ?? "") in wanted);
  const edits: Edits = { ...Object.fromEntries(gone.map((key) => [key, null])), ...wanted };
  return Object.fromEntries(Object.entries(edits).filter(([key, text]) => (draft[key] ?? null) !== text));
}

const without = (edits: Edits, done: Edits): Edits =>
  Object.fromEntries(Object.entries(edits).filter(([key, text]) => done[key] !== text));

export class DraftKeeper {
  /** As the server last had it. */
  state?: DraftState;
  draft: Draft = {};
  trouble?: { text: string; isPassing: boolean };
  onChange = () => {};
  readonly #id: string;
  readonly #token: string;
  /** The edits that `state` does not show yet. */
  #ahead: Edits;
  #undos: Edits[];
  #redos: Edits[];
  #gesture?: string;
  #timer?: ReturnType<typeof setTimeout>;
  #sending: Promise<unknown> = Promise.resolve();

  constructor(id: string, token: string) {
    this.#id = id;
    this.#token = token;
    this.#ahead = this.#unsent;
    [this.#undos, this.#redos] = recallSteps(id);
  }

  get isSaved(): boolean {
    return !Object.keys(this.#ahead).length;
  }

  get canUndo(): boolean {
    return this.#undos.length > 0;
  }

  get canRedo(): boolean {
    return this.#redos.length > 0;
  }

  /** Every tab shares these, and any of them may send them. */
  get #unsent(): Edits {
    return JSON.parse(recall(`workshop.${this.#id}`) || "{}");
  }

  set #unsent(edits: Edits) {
    remember(`workshop.${this.#id}`, JSON.stringify(edits));
  }

  edit = (edits: Edits, gesture?: string): void => {
    if (Object.entries(edits).every(([key, text]) => (this.draft[key] ?? null) === text)) return;
    const begun = gesture && gesture === this.#gesture ? this.#undos.pop() : {};
    this.#undos.push({ ...this.#reversed(edits), ...begun });
    this.#redos = [];
    this.#apply(edits, gesture);
  };

  undo = (): Edits | undefined => this.#travel(this.#undos, this.#redos);
  redo = (): Edits | undefined => this.#travel(this.#redos, this.#undos);

  #travel(from: Edits[], to: Edits[]): Edits | undefined {
    const edits = from.pop();
    if (edits) {
      to.push(this.#reversed(edits));
      this.#apply(edits);
    }
    return edits;
  }

  #reversed(edits: Edits): Edits {
    return Object.fromEntries(Object.keys(edits).map((key) => [key, this.draft[key] ?? null]));
  }

  #apply(edits: Edits, gesture?: string): void {
    this.#gesture = gesture;
    this.#unsent = { ...this.#unsent, ...edits };
    this.#ahead = { ...this.#ahead, ...edits };
    this.draft = edited(this.draft, edits);
    rememberSteps(this.#id, [this.#undos, this.#redos]);
    this.#syncAfter(PAUSE_MS);
    this.onChange();
  }

  #syncAfter(milliseconds: number): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(this.syncQuietly, milliseconds);
  }

  /** Sends what is unsent, and learns what other tabs have done. Requests go one at a time. */
  sync(): Promise<void> {
    const sent = this.#sending.then(() => this.#send());
    this.#sending = sent.catch(() => {});
    return sent;
  }

  /** A failure shows as `trouble`. */
  syncQuietly = (): void => void this.sync().catch(() => {});

  async #send(): Promise<void> {
    const [edits, shown] = [this.#unsent, this.#ahead];
    try {
      const path = `/client/workshop/variants/${this.#id}/draft`;
      this.state = await request<DraftState>(path, { body: JSON.stringify({ edits }), token: this.#token });
      this.#unsent = without(this.#unsent, edits);
      this.#ahead = without(this.#ahead, shown);
      this.draft = edited(this.state.draft, this.#ahead);
      this.trouble = undefined;
    } catch (error) {
      const isPassing = !(error instanceof Refused) || error.code === "storage_failed";
      this.trouble = { text: messageOf(error), isPassing };
      if (isPassing) this.#syncAfter(RETRY_MS);
      throw error;
    } finally {
      this.onChange();
    }
  }
}

export function useDraftKeeper(id: string, token: string): DraftKeeper {
  const keeper = useMemo(() => new DraftKeeper(id, token), [id, token]);
  const [, setChanges] = useState(0);
  useEffect(() => {
    keeper.onChange = () => setChanges((count) => count + 1);
    keeper.syncQuietly();
    addEventListener("focus", keeper.syncQuietly);
    document.addEventListener("visibilitychange", keeper.syncQuietly);
    return () => {
      removeEventListener("focus", keeper.syncQuietly);
      document.removeEventListener("visibilitychange", keeper.syncQuietly);
    };
  }, [keeper]);
  return keeper;
}
