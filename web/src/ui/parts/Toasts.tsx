import { useEffect, useState } from "preact/hooks";

const SHOWN_MS = 5000;

interface Toast {
  text: string;
  kind: "news" | "problem";
}

let current: Toast[] = [];
const watchers = new Set<(toasts: Toast[]) => void>();

function show(toasts: Toast[]): void {
  current = toasts;
  for (const watcher of watchers) watcher(toasts);
}

export function toast(text: string, kind: Toast["kind"] = "problem"): void {
  const added = { text, kind };
  // More than one of each kind would hide the game.
  show([...current.filter((each) => each.kind !== kind), added]);
  setTimeout(() => show(current.filter((each) => each !== added)), SHOWN_MS);
}

export function Toasts() {
  const [toasts, setToasts] = useState(current);
  useEffect(() => {
    watchers.add(setToasts);
    return () => {
      watchers.delete(setToasts);
    };
  }, []);
  return (
    <div class="toasts" aria-live="polite">
      {toasts.map((each) => (
        <p key={each.text} class={`toast ${each.kind}`}>
          {each.text}
        </p>
      ))}
    </div>
  );
}
