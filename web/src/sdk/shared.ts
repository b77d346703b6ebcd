import { useLayoutEffect, useState } from "preact/hooks";

/** A value for a game's board and hand, which a wide screen draws apart. It is dropped once neither shows. */
export function shared<T>(): [use: () => T | null, set: (value: T | null) => void] {
  let current: T | null = null;
  const watchers = new Set<(value: T | null) => void>();
  const set = (value: T | null) => {
    current = value;
    for (const watcher of watchers) watcher(value);
  };
  const use = () => {
    const [value, setValue] = useState(current);
    useLayoutEffect(() => {
      watchers.add(setValue);
      setValue(current);
      return () => {
        watchers.delete(setValue);
        if (!watchers.size) current = null;
      };
    }, []);
    return value;
  };
  return [use, set];
}
