import { Trophy } from "lucide-preact";
import { verdict } from "../sdk";
import { Spread, type TableProps, tableOf } from "./Board";
import { Fitted } from "./Fitted";
import { PlayerCard } from "./PlayerCard";

export function Ending(props: TableProps) {
  const { players, result } = props;
  if (!result) return null;
  const { common, bySeat } = tableOf(props);
  const lowestWins = result.winners.some((seat) => result.scores[seat] === Math.min(...result.scores));
  const direction = lowestWins ? -1 : 1;
  const ranked = result.scores
    .map((score, seat) => ({ seat, score, won: result.winners.includes(seat) }))
    .sort((one, other) => Number(other.won) - Number(one.won) || direction * (other.score - one.score));
  const cards = ranked.map(({ seat, score, won }) => (
    <PlayerCard key={seat} seat={seat} players={players} fields={bySeat[seat]} lit={won}>
      {won && <Trophy role="img" aria-label="Winner" />}
      <strong class="final-score">{score}</strong>
    </PlayerCard>
  ));
  const names = players.map((player) => player.name);
  return (
    <Fitted>
      <h2 class="verdict">{verdict(names, result.winners)}</h2>
      <Spread common={common} players={players} cards={cards} />
    </Fitted>
  );
}
