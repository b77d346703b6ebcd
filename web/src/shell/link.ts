import type { Answer, Hello, Incoming, Pong, Send, Trouble } from "../generated/shell";
import { randomToken } from "./device";

const PING_EVERY_MS = 4000;
const PATIENCE_MS = 5000;
const LONGEST_RETRY_MS = 2000;

export interface AnyUpdate {
  type: "update";
  snapshot: { version: number };
}

export interface Channel<Update> {
  path: string;
  hello: () => Omit<Hello, "type">;
  /** `earlier` is missing for the first update on each socket. */
  merge: (earlier: Update | undefined, update: Update) => Update;
}

export interface LinkState<Update> {
  online: boolean;
  update?: Update;
  /** `performance.now()` when the update came, for counting its clocks down. */
  receivedAt: number;
  /** Why the server turned the connection away. */
  refusal?: Answer;
  /** Why the server cannot store moves just now. */
  trouble?: string | null;
}

/** A table's or a class's socket. It reconnects by itself, and sends again whatever was never answered. */
export class RoomLink<Update extends AnyUpdate, Command> {
  private state: LinkState<Update> = { online: false, receivedAt: 0 };
  private socket?: WebSocket;
  private failures = 0;
  private retry?: number;
  private watchdog?: number;
  private readonly heartbeat = setInterval(() => this.ping(), PING_EVERY_MS);
  private readonly unanswered = new Map<string, { message: Incoming; settle: (answer: Answer) => void }>();

  constructor(
    private readonly channel: Channel<Update>,
    private readonly onChange: (state: LinkState<Update>) => void = () => {},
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
    return new Promise((settle) => this.unanswered.set(message.id, { message, settle }));
  }

  private readonly wake = () => {
    if (this.socket) this.ping();
    else this.connect();
  };

  private connect(): void {
    this.hangUp();
    const socket = new WebSocket(
      `${location.origin.replace("http", "ws")}/client/${this.channel.path}/socket`,
    );
    this.socket = socket;
    socket.onopen = () => this.transmit({ type: "hello", ...this.channel.hello() });
    socket.onmessage = (event) => this.receive(JSON.parse(event.data));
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

  /** A phone that slept may hold a socket that is dead but never closes. Silence gives it away. */
  private expectReply(): void {
    this.watchdog ??= setTimeout(() => this.lose(), PATIENCE_MS);
  }

  private stopExpecting(): void {
    clearTimeout(this.watchdog);
    this.watchdog = undefined;
  }

  private ping(): void {
    if (this.state.online) this.transmit({ type: "ping", version: this.state.update?.snapshot.version ?? 0 });
  }

  private transmit(message: Incoming): void {
    this.socket?.send(JSON.stringify(message));
    this.expectReply();
  }

  private receive(message: Update | Pong | Answer | Trouble): void {
    this.stopExpecting();
    if (message.type === "update") {
      const { online, update } = this.state;
      this.failures = 0;
      this.change({
        online: true,
        refusal: undefined,
        update: this.channel.merge(online ? update : undefined, message),
        receivedAt: performance.now(),
      });
      if (!online) for (const waiting of this.unanswered.values()) this.transmit(waiting.message);
    } else if (message.type === "answer") {
      this.answered(message);
    } else if (message.type === "trouble") {
      this.change({ trouble: message.message });
    }
  }

  private answered(answer: Answer): void {
    if (!this.state.online) {
      this.change({ refusal: answer });
      if (answer.error === "not_found") this.close();
      return;
    }
    // Answers come in order, so one to an unreadable message is for the oldest.
    const [oldest = ""] = this.unanswered.keys();
    const id = answer.id ?? oldest;
    this.unanswered.get(id)?.settle(answer);
    this.unanswered.delete(id);
  }

  private change(change: Partial<LinkState<Update>>): void {
    this.state = { ...this.state, ...change };
    this.onChange(this.state);
  }
}
