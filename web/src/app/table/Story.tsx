import { useLayoutEffect, useRef } from "preact/hooks";
import type { StoryLine } from "../../generated/server";
import { mention } from "../../sdk/mentions";
import { Feed } from "../../ui/parts/Feed";

/** `onEarlier` fetches the lines before these, if there are any. */
export function Story({ lines, onEarlier }: { lines: StoryLine[]; onEarlier?: () => void }) {
  const end = useRef<HTMLDivElement>(null);
  const fromEnd = useRef<number | null>(null);
  // Safari does not keep the reader's place when lines are added above it.
  useLayoutEffect(() => {
    const feed = end.current?.parentElement;
    if (feed && fromEnd.current !== null) feed.scrollTop = feed.scrollHeight - fromEnd.current;
    fromEnd.current = null;
  }, [lines[0]]);
  const showEarlier = () => {
    const feed = end.current?.parentElement;
    fromEnd.current = feed ? feed.scrollHeight - feed.scrollTop : null;
    onEarlier?.();
  };
  return (
    <Feed label="What has happened">
      {onEarlier && (
        <button type="button" class="button earlier" onClick={showEarlier}>
          Show earlier moves
        </button>
      )}
      {lines.length === 0 && !onEarlier && <p class="muted">Nothing has happened yet.</p>}
      {lines.map((line, index) => (
        <p key={index} onPointerEnter={() => mention(line.text)} onPointerLeave={() => mention(null)}>
          {line.text}
        </p>
      ))}
      <div ref={end} />
    </Feed>
  );
}

export function Ticker({ lines }: { lines: StoryLine[] }) {
  return (
    <p class="ticker">
      <span>{lines.at(-1)?.text}</span>
    </p>
  );
}

/** A device that holds several seats is sent all their lines, and shows one seat's at a time. */
export function knownTo(story: StoryLine[], seat: number | undefined): StoryLine[] {
  return story.filter((line) => {
    const { audience } = line.event as { audience: number[] | null };
    return audience === null || (seat !== undefined && audience.includes(seat));
  });
}
