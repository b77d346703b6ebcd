import type { HaltInfo } from "../../generated/server";
import { Message } from "../../ui/parts/Message";
import { useTable } from "./context";
import { AskForControls } from "./people/Absences";
import { EndGameButton } from "./TableMenu";

/** Stands in for a game whose rules have failed, since they may be unable to draw it. */
export function Halted({ halt }: { halt: HaltInfo }) {
  const { snapshot, send } = useTable();
  const choices = halt.can_retry ? "try again or end the game" : "end the game";
  return (
    <Message title="The game has stopped">
      <p role="alert">{halt.reason}</p>
      <p class="muted">
        Every move so far is saved, and no clock is running. The server's log has the details.
      </p>
      {snapshot.you.has_controls ? (
        <div class="row">
          {halt.can_retry && (
            <button type="button" class="button primary" onClick={() => send({ type: "retry" })}>
              Try again
            </button>
          )}
          <EndGameButton />
        </div>
      ) : (
        <>
          <p>The host can {choices}.</p>
          <AskForControls />
        </>
      )}
    </Message>
  );
}
