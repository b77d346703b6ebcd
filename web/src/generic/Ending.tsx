import { Trophy } from "lucide-preact";
import { verdict } from "../sdk";
import { Spread, type TableProps, tableOf } from "./Board";
import { Fitted } from "./Fitted";
import { PlayerCard } from "./PlayerCard";
import { ranking } from "./ranking";

export function Ending(props: TableProps) {
  const { players, result } = props;
  if (!result) return null;
  const { common, bySeat } = tableOf(props);
  const cards = ranking(result).map(({ seat, score, won }) => (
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
