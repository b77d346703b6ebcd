import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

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
