import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { currentPath, served } from "./root";
import { isOnSpareEntry } from "./sheets";

export function navigate(path: string): void {
  history[isOnSpareEntry() ? "replaceState" : "pushState"](null, "", served(path));
  dispatchEvent(new PopStateEvent("popstate"));
  scrollTo(0, 0);
}

/** A page that was opened in a new tab has nothing behind it, and goes home instead. */
export function goBack(): void {
  if (history.length > (isOnSpareEntry() ? 2 : 1)) history.back();
  else navigate("/");
}

export function usePath(): string {
  const [path, setPath] = useState(currentPath());
  useLayoutEffect(() => {
    const follow = () => setPath(currentPath());
    addEventListener("popstate", follow);
    return () => removeEventListener("popstate", follow);
  }, []);
  return path;
}

/** A secret from after the `#`, which never reaches a server's logs. It is wiped from the address bar. */
export function useLinkSecret(name: string): [string | null, () => void] {
  const [secret, setSecret] = useState<string | null>(null);
  useLayoutEffect(() => {
    const take = () => {
      const found = new URLSearchParams(location.hash.slice(1)).get(name);
      if (!found) return;
      setSecret(found);
      history.replaceState(null, "", served(currentPath()));
    };
    take();
    addEventListener("hashchange", take);
    return () => removeEventListener("hashchange", take);
  }, [name]);
  return [secret, () => setSecret(null)];
}

export function Link(props: {
  to: string;
  class?: string;
  isCurrent?: boolean;
  children: ComponentChildren;
}) {
  const follow = (event: MouseEvent) => {
    if (event.metaKey || event.ctrlKey || event.shiftKey) return;
    event.preventDefault();
    navigate(props.to);
  };
  return (
    <a
      href={served(props.to)}
      class={props.class}
      aria-current={props.isCurrent ? "page" : undefined}
      onClick={follow}
    >
      {props.children}
    </a>
  );
}
