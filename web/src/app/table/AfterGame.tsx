import { useTable } from "./context";
import { GameLinks, HistoryButton } from "./History";

export function AfterGame() {
  const { snapshot, send } = useTable();
  const { game, records } = snapshot;
  return (
    <div class="row after-game">
      {snapshot.you.has_controls && (
        <>
          <button type="button" class="button primary" onClick={() => send({ type: "rematch" })}>
            Rematch
          </button>
          <button type="button" class="button" onClick={() => send({ type: "choose_game", game })}>
            Another game
          </button>
        </>
      )}
      {!snapshot.you.has_controls && <p class="muted">The host chooses what to play next.</p>}
      <GameLinks game={game} number={records.length} />
      {records.length > 1 && <HistoryButton />}
    </div>
  );
}
