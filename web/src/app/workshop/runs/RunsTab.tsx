import type { TabProps } from "../tab";

export function RunsTab({ variant }: TabProps) {
  return <p class="nothing-listed">Bots have not played {variant.name} yet.</p>;
}
