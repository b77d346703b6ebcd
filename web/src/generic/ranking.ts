import type { Result } from "../generated/server";

/** The seats from first to last. If a winner has the lowest score, then low scores are taken to be good. */
export function ranking({ scores, winners }: Result) {
  const direction = winners.some((seat) => scores[seat] === Math.min(...scores)) ? -1 : 1;
  return scores
    .map((score, seat) => ({ seat, score, won: winners.includes(seat) }))
    .sort((one, other) => Number(other.won) - Number(one.won) || direction * (other.score - one.score));
}
