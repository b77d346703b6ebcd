import { immutableJSONPatch, type JSONPatchDocument } from "immutable-json-patch";
import type { Answer, Hello, Incoming, Outgoing, Send, StoryLine, Update } from "../../generated/server";
import { randomToken } from "../browser/device";
import { serverAddress } from "../browser/root";
import { frameReader } from "./frames";

const PING_EVERY_MS = 4000;
const LEAST_PATIENCE_MS = 5000;
const MOST_PATIENCE_MS = 20_000;
const LONGEST_RETRY_MS = 2000;

export interface Versioned {
  version: number;
}

export interface Channel {
  path: string;
  hello: () => Omit<Hello, "type">;
}

export interface Story {
  lines: StoryLine[];
  hasEarlier: boolean;
}

export interface LinkState<Snapshot> {
  online: boolean;
  snapshot?: Snapshot;
  story: Story;
  /** `performance.now()` when the snapshot last changed, for counting its clocks down. */
  receivedAt: number;
  /** Whether a command still waits for its answer. */
  sending: boolean;
  /** Why the server turned the connection away. */
  refusal?: Answer & { wasOpen: boolean };
  /** Why the server cannot store moves just now. */
  trouble?: string | null;
}

export const UNLINKED = {
  online: false,
  story: { lines: [], hasEarlier: false },
  receivedAt: 0,
  sending: false,
};

function retold(story: Story, part: Update["story"]): Story {
  if (!part) return story;
  const before = part.goes === "after" ? story.lines : [];
  const after = part.goes === "before" ? story.lines : [];
  return { lines: [...before, ...part.lines, ...after], hasEarlier: part.has_earlier };
}

/** A table's or a class's socket. It reconnects by itself, and sends again whatever was never answered. */
export class RoomLink<Snapshot extends Versioned, Command> {
  private state: LinkState<Snapshot> = UNLINKED;
  private socket?: WebSocket;
  private failures = 0;
  private retry?: number;
  private patience = LEAST_PATIENCE_MS;
  private watchdog?: { timer: number; since: number };
  private readonly heartbeat = setInterval(() => this.ping(), PING_EVERY_MS);
  private readonly unanswered = new Map<string, { message: Incoming; settle: (answer: Answer) => void }>();

  constructor(
    private readonly channel: Channel,
    private readonly onChange: (state: LinkState<Snapshot>) => void = () => {},
  ) {
    addEventListener("online", this.wake);
    addEventListener("offline", this.wake);
    document.addEventListener("visibilitychange", this.wake);
    this.connect();
  }

  close(): void {
    removeEventListener("online", this.wake);
    removeEventListener("offline", this.wake);
    document.removeEventListener("visibilitychange", this.wake);
    clearInterval(this.heartbeat);
    this.hangUp();
  }

  send(command: Command, person: number | null = null): Promise<Answer> {
    const message: Send = { type: "send", id: randomToken(), person, command };
    if (this.state.online) this.transmit(message);
    this.change({ sending: true });
    return new Promise((settle) => this.unanswered.set(message.id, { message, settle }));
  }

  askForEarlierStory(): void {
    if (this.state.online) this.transmit({ type: "ask_earlier" });
  }

  private readonly wake = () => {
    if (this.state.online) this.ping();
    else this.connect();
  };

  private connect(): void {
    this.hangUp();
    const socket = new WebSocket(
      `${serverAddress().replace("http", "ws")}/client/${this.channel.path}/socket`,
    );
    const read = frameReader();
    this.socket = socket;
    socket.binaryType = "arraybuffer";
    socket.onopen = () => {
      this.noteLife();
      this.transmit({ type: "hello", ...this.channel.hello() });
    };
    socket.onmessage = (event) => {
      this.noteLife();
      const messages = read(event.data);
      if (!messages) this.expectReply();
      for (const message of messages ?? []) this.receive(message);
    };
    socket.onclose = () => this.lose();
    this.expectReply();
  }

  private hangUp(): void {
    clearTimeout(this.retry);
    this.stopExpecting();
    if (!this.socket) return;
    this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
    this.socket = undefined;
  }

  private lose(): void {
    this.hangUp();
    this.change({ online: false, trouble: null });
    const delay = Math.min(LONGEST_RETRY_MS, 200 * 2 ** this.failures++);
    this.retry = setTimeout(() => this.connect(), delay * (0.5 + Math.random() / 2));
  }

  /**
   * A phone that slept may hold a socket that is dead but never closes, and only silence gives it away.
   * The link may just be slow, though, so the next attempt is given longer.
   */
  private expectReply(): void {
    const giveUp = () => {
      this.patience = Math.min(MOST_PATIENCE_MS, 2 * this.patience);
      this.lose();
    };
    this.watchdog ??= { timer: setTimeout(giveUp, this.patience), since: performance.now() };
  }

  /** Any frame shows that the link is alive, and the wait for it shows how slow the link is. */
  private noteLife(): void {
    if (!this.watchdog) return;
    const waited = performance.now() - this.watchdog.since;
    this.patience = Math.min(MOST_PATIENCE_MS, Math.max(LEAST_PATIENCE_MS, 3 * waited));
    this.stopExpecting();
  }

  private stopExpecting(): void {
    clearTimeout(this.watchdog?.timer);
    this.watchdog = undefined;
  }

  private ping(): void {
    if (this.state.online) this.transmit({ type: "ping", version: this.state.snapshot?.version ?? 0 });
  }

  private transmit(message: Incoming): void {
    this.socket?.send(JSON.stringify(message));
    this.expectReply();
  }

  private receive(message: Outgoing): void {
    if (message.type === "update") this.update(message);
    else if (message.type === "answer") this.answered(message);
    else if (message.type === "trouble") this.change({ trouble: message.message });
    // A change has gone missing, and a new socket starts with a whole snapshot.
    else if (message.version > (this.state.snapshot?.version ?? 0)) this.lose();
  }

  private update({ patch, story }: Update): void {
    const { online, snapshot, receivedAt } = this.state;
    this.failures = 0;
    this.change({
      online: true,
      refusal: undefined,
      snapshot: immutableJSONPatch<Snapshot>(snapshot ?? {}, patch as JSONPatchDocument),
      story: retold(online ? this.state.story : UNLINKED.story, story),
      receivedAt: patch.length ? performance.now() : receivedAt,
    });
    if (!online) for (const waiting of this.unanswered.values()) this.transmit(waiting.message);
  }

  private answered(answer: Answer): void {
    if (!this.state.online) {
      this.change({ refusal: { ...answer, wasOpen: this.state.snapshot !== undefined } });
      if (answer.error === "not_found") this.close();
      return;
    }
    // Answers come in order, so one to an unreadable message is for the oldest.
    const [oldest = ""] = this.unanswered.keys();
    const id = answer.id ?? oldest;
    this.unanswered.get(id)?.settle(answer);
    this.unanswered.delete(id);
    this.change({ sending: this.unanswered.size > 0 });
  }

  private change(change: Partial<LinkState<Snapshot>>): void {
    this.state = { ...this.state, ...change };
    this.onChange(this.state);
  }
}
