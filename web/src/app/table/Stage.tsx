import type { ComponentChildren } from "preact";
import type { BoardProps, GameClient } from "../../sdk/client";

interface StageProps {
  client: GameClient;
  board: BoardProps<unknown, unknown, unknown>;
  showScores: boolean;
  children: ComponentChildren;
}

/** The space that a game draws in. It is a CSS size container, so a board can scale to it. */
export function Stage({ client, board, showScores, children }: StageProps) {
  const Drawing = showScores ? client.Ending : client.Board;
  return (
    <div class="stage-frame">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <section class="stage" aria-label={showScores ? "Scores" : "Board"} tabIndex={0}>
        <Drawing {...board} />
      </section>
      {children}
    </div>
  );
}
