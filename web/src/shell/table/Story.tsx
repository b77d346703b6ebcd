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

export function Story({ lines }: { lines: StoryLine[] }) {
  return (
    <Feed label="What has happened">
      {lines.length === 0 && <p class="muted">Nothing has happened yet.</p>}
      {lines.map((line, index) => (
        <p key={index}>{line.text}</p>
      ))}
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
