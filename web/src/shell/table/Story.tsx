import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { StoryLine } from "../../generated/shell";

const NEAR_END_PX = 60;

/** A list that stays at its end as it grows, unless the reader has scrolled back. */
export function Feed({ label, children }: { label: string; children: ComponentChildren }) {
  const feed = useRef<HTMLElement>(null);
  const following = useRef(true);
  useLayoutEffect(() => {
    if (following.current) feed.current?.scrollTo(0, feed.current.scrollHeight);
  });
  const note = ({ scrollHeight, scrollTop, clientHeight }: Element) => {
    following.current = scrollHeight - scrollTop - clientHeight < NEAR_END_PX;
  };
  return (
    <section
      ref={feed}
      class="feed"
      aria-label={label}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
      tabIndex={0}
      onScroll={(event) => note(event.currentTarget)}
    >
      {children}
    </section>
  );
}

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
        <p key={index}>{line.text}</p>
      ))}
      <div ref={end} />
    </Feed>
  );
}

export function Ticker({ lines }: { lines: StoryLine[] }) {
  return <p class="ticker clipped">{lines.at(-1)?.text}</p>;
}

/** A device that holds several seats is sent all their lines, and shows one seat's at a time. */
export function knownTo(story: StoryLine[], seat: number | undefined): StoryLine[] {
  return story.filter((line) => {
    const { audience } = line.event as { audience: number[] | null };
    return audience === null || (seat !== undefined && audience.includes(seat));
  });
}
