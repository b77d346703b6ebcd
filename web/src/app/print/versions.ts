/** Switches between a game's versions in place. The address follows, so a reload gives the same copy. */
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Printout } from "../../generated/server";
import { messageOf, request } from "../../ui/browser/http";
import { currentPath, served } from "../../ui/browser/root";
import { type Plan, planOf } from "./Booklet";

/** `paper` is false in a file, which has no address to keep. */
export function useVersions(first: Plan, paper: string | false) {
  const { about, versions, rules_name } = first.printout;
  const [opened] = useState({ plan: first, query: location.search });
  const [shown, show] = useState<typeof opened & { error?: string }>(opened);
  const wanted = useRef(rules_name);
  useLayoutEffect(() => {
    if (!paper) return;
    const query = new URLSearchParams(shown.query);
    query.set("paper", paper);
    history.replaceState(null, "", served(`${currentPath()}?${query}`));
  }, [shown.query, paper]);

  async function choose(name: string) {
    wanted.current = name;
    if (name === rules_name) return show(opened);
    const query = String(new URLSearchParams({ game: about.id, options: JSON.stringify(versions[name]) }));
    try {
      const printout = await request<Printout>(`/client/games/${about.id}/printout?${query}`);
      if (wanted.current === name) show({ plan: planOf(printout), query });
    } catch (error) {
      if (wanted.current === name) show((before) => ({ ...before, error: messageOf(error) }));
    }
  }
  return { ...shown, choose, names: [...new Set([...Object.keys(versions), rules_name])] };
}
