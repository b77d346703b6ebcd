import type { TabProps } from "../tab";

export function PlayedTab({ variant }: TabProps) {
  return <p class="nothing-listed">Nobody has played {variant.name} yet.</p>;
}
