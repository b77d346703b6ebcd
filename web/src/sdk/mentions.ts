import { shared } from "./shared";

/** The sentence that a player is attending to: a hint, or a line of the log that she points at. */
const [useMention, mention] = shared<string>();

export { mention };

/** The cells that this sentence names, such as c4, for a board to light up. */
export function useNamedCells(): string[] {
  return useMention()?.match(/\b[a-z]\d\d?\b/g) ?? [];
}
