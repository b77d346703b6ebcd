/** Sound, vibration and light. A browser may lack or refuse the first two. */
import { useEffect } from "preact/hooks";
import { recall, remember } from "./device";

const TUNES = { turn: [587, 880], move: [330], end: [523, 659, 784, 1047] };
const NOTE_SECONDS = 0.12;
const GLOW_MS = 1600;

let audio: AudioContext | undefined;

// Browsers allow sound only once the page has been touched.
addEventListener("click", () => {
  if ("AudioContext" in window) audio ??= new AudioContext();
  audio?.resume().catch(() => {});
});

export const isMuted = () => recall("muted") === "yes";
export const setMuted = (muted: boolean) => remember("muted", muted ? "yes" : "no");

export function sound(tune: keyof typeof TUNES): void {
  if (audio?.state !== "running" || isMuted()) return;
  for (const [index, frequency] of TUNES[tune].entries()) {
    const start = audio.currentTime + index * NOTE_SECONDS;
    const note = new OscillatorNode(audio, { frequency, type: "triangle" });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.12, start);
    volume.gain.exponentialRampToValueAtTime(0.001, start + 3 * NOTE_SECONDS);
    note.connect(volume).connect(audio.destination);
    note.start(start);
    note.stop(start + 3 * NOTE_SECONDS);
  }
}

/** An iPhone cannot vibrate, and its side switch silences pages, so the screen's edge lights up instead. */
function glow(): void {
  const edge = document.createElement("div");
  edge.className = "turn-glow";
  document.body.append(edge);
  setTimeout(() => edge.remove(), GLOW_MS);
}

/** Calls this device's holder whenever `turn` changes, unless to undefined. */
export function useTurnCall(turn: number | undefined): void {
  useEffect(() => {
    if (turn === undefined) return;
    sound("turn");
    const hasBuzzed = audio && navigator.vibrate?.(120);
    if (!hasBuzzed) glow();
  }, [turn]);
}
