import { useEffect, useState } from "preact/hooks";
import { useMedia } from "../hooks";

/** The library takes a wake lock where there is one. On plain HTTP there is none, so it plays a silent video. */
const loadKeeper = async () => new (await import("@zakj/no-sleep")).default();
let keeper: ReturnType<typeof loadKeeper> | undefined;

/**
 * Keeps the screen on. Only a board falls back on the video, which could stop a phone's music.
 * Safari allows either way only in answer to a tap, so each tap tries again, and a tablet asks for one.
 */
export function StayAwake({ isBoard }: { isBoard: boolean }) {
  const [needsTap, setNeedsTap] = useState(false);
  const isTouched = useMedia("(pointer: coarse)");
  useEffect(() => {
    if (!isBoard && !("wakeLock" in navigator)) return;
    const leaving = new AbortController();
    const { signal } = leaving;
    keeper ??= loadKeeper();
    const start = (screen: Awaited<NonNullable<typeof keeper>>) => {
      let [isAwake, hasBeenTapped] = [false, false];
      const keepAwake = async (cause?: Event) => {
        if (document.hidden) isAwake = hasBeenTapped = false;
        if (document.hidden || isAwake) return;
        await screen.enable();
        isAwake = screen.enabled;
        hasBeenTapped ||= cause?.type === "click";
        setNeedsTap(!isAwake && !hasBeenTapped); // If a tap does not help, asking for another would not either.
      };
      addEventListener("click", keepAwake, { signal });
      document.addEventListener("visibilitychange", keepAwake, { signal });
      signal.addEventListener("abort", () => screen.disable());
      void keepAwake();
    };
    keeper.then(
      (screen) => signal.aborted || start(screen),
      () => {
        keeper = undefined; // The network dropped out, and the next page may have better luck.
      },
    );
    return () => leaving.abort();
  }, [isBoard]);
  return needsTap && isBoard && isTouched ? <p class="pill">Tap anywhere to keep this screen awake</p> : null;
}
