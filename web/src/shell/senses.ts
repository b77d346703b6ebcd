/** Sound, vibration and the screen's wake lock. A browser may lack or refuse any of them. */
import { useEffect } from "preact/hooks";
import { recall, remember } from "./device";

const TUNES = { turn: [587, 880], move: [330], end: [523, 659, 784, 1047] };
const NOTE_SECONDS = 0.12;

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

export function buzz(): void {
  if (audio) navigator.vibrate?.(120);
}

export function useWakeLock(): void {
  useEffect(() => {
    let lock: Promise<WakeLockSentinel | undefined> | undefined;
    const take = () => {
      if (!document.hidden) lock = navigator.wakeLock?.request("screen").catch(() => undefined);
    };
    take();
    document.addEventListener("visibilitychange", take);
    return () => {
      document.removeEventListener("visibilitychange", take);
      void lock?.then((held) => held?.release());
    };
  }, []);
}
