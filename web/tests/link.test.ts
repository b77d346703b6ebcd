import { deflateRawSync } from "node:zlib";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { type LinkState, RoomLink } from "../src/ui/room/link";

/** The server's end of a socket. The browser tests use real ones; this lets a test own the clock. */
class FakeSocket {
  static all: FakeSocket[] = [];
  sent: { type: string; id?: string }[] = [];
  onopen?: () => void;
  onmessage?: (event: { data: string | ArrayBuffer }) => void;
  constructor() {
    FakeSocket.all.push(this);
  }
  send(text: string) {
    this.sent.push(JSON.parse(text));
  }
  close() {}
  say(...messages: unknown[]) {
    this.onmessage?.({ data: JSON.stringify(messages) });
  }
}

type Snapshot = { version: number; noise?: string };
const whole = (value: Snapshot, story?: unknown) => ({
  type: "update",
  patch: [{ op: "replace", path: "", value }],
  story,
});
const part = (goes: string, lines: string[], has_earlier = false) => ({ goes, lines, has_earlier });
const socket = () => FakeSocket.all.at(-1) as FakeSocket;

let link: RoomLink<Snapshot, unknown>;
let state: LinkState<Snapshot>;

beforeEach(() => {
  vi.useFakeTimers();
  FakeSocket.all = [];
  const quiet = { addEventListener() {}, removeEventListener() {} };
  const globals = { ...quiet, document: quiet, WebSocket: FakeSocket, location: { origin: "http://here" } };
  for (const [name, value] of Object.entries(globals)) vi.stubGlobal(name, value);
  link = new RoomLink({ path: "tables/BCDFG", hello: () => ({ tokens: [], console: false }) }, (latest) => {
    state = latest;
  });
  socket().onopen?.();
});

afterEach(() => {
  link.close();
  vi.useRealTimers();
});

test("changes and parts of the story are laid over what came before", () => {
  socket().say(whole({ version: 1, noise: "kept" }, part("instead", ["b"], true)));
  const patch = [{ op: "replace", path: "/version", value: 2 }];
  socket().say({ type: "update", patch, story: part("after", ["c"], true) });
  expect(state.story).toEqual({ lines: ["b", "c"], hasEarlier: true });
  socket().say({ type: "update", patch: [], story: part("before", ["a"]) });
  expect(state.snapshot).toEqual({ version: 2, noise: "kept" });
  expect(state.story).toEqual({ lines: ["a", "b", "c"], hasEarlier: false });
});

test.each([0, 1])("pieces count as life however long they take, with %i bytes in the last", (extra) => {
  const deflated = (length: number) =>
    deflateRawSync(JSON.stringify([whole({ version: 1, noise: "x".repeat(length) })]), { level: 0 });
  const length = 3 * 4096 + extra - deflated(0).length;
  const bytes = new Uint8Array(deflated(length));
  for (let start = 0; start <= bytes.length; start += 4096) {
    vi.advanceTimersByTime(4000);
    socket().onmessage?.({ data: bytes.slice(start, start + 4096).buffer });
  }
  expect([FakeSocket.all.length, state.snapshot?.noise?.length]).toEqual([1, length]);
});

test("a link too slow for the first attempt is given longer on the next", () => {
  vi.advanceTimersByTime(5200 + 9000);
  expect(FakeSocket.all.length).toBe(2);
  socket().onopen?.();
  vi.advanceTimersByTime(9000);
  socket().say(whole({ version: 1 }));
  expect([FakeSocket.all.length, state.online]).toEqual([2, true]);
});

test("an unanswered command is sent again under the same id, and settles once", async () => {
  socket().say(whole({ version: 1 }));
  const answered = link.send({ type: "start" });
  const first = socket().sent.at(-1);
  vi.advanceTimersByTime(5300);
  expect([state.online, state.sending]).toEqual([false, true]);
  socket().say(whole({ version: 1 }));
  expect([FakeSocket.all.length, socket().sent.at(-1)]).toEqual([2, first]);
  socket().say({ type: "answer", id: first?.id, error: null, message: "" });
  expect([(await answered).error, state.sending]).toEqual([null, false]);
});

test("a heartbeat that shows a missed change starts a new socket", () => {
  socket().say(whole({ version: 3 }), { type: "pong", version: 3 });
  expect(state.online).toBe(true);
  socket().say({ type: "pong", version: 4 });
  vi.advanceTimersByTime(300);
  expect([state.online, FakeSocket.all.length]).toEqual([false, 2]);
});
