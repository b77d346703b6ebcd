import { Lightbulb } from "lucide-preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Command, Hand } from "../../generated/server";
import { mention } from "../../sdk/mentions";
import { Choice } from "../../ui/parts/Choice";
import { useTable } from "./context";

export function HintChoice() {
  const { snapshot, send } = useTable();
  return (
    <Choice<boolean>
      label="Hints"
      value={snapshot.hints}
      options={[
        [false, "Off"],
        [true, "Allowed"],
      ]}
      onChange={(allowed) => send({ type: "allow_hints", allowed })}
    />
  );
}

interface HintProps {
  hand: Hand;
  blocked: boolean;
  tell: (command: Command) => Promise<boolean>;
}

/** Asks the hard bot what it would do. Key it by the prompt, so that each decision starts afresh. */
export function HintButton({ hand: { seat, prompt }, blocked, tell }: HintProps) {
  const { snapshot, online } = useTable();
  const { hint } = snapshot;
  const [asked, setAsked] = useState(false);
  if (asked && !online) setAsked(false); // The answer was lost with the socket.
  const advice = hint?.prompt === prompt ? hint.text : null;
  useLayoutEffect(() => {
    if (!advice) return;
    mention(advice);
    return () => mention(null);
  }, [advice]);
  if (!snapshot.hints || !snapshot.position?.to_act.includes(seat)) return null;
  if (hint?.prompt === prompt) {
    return (
      <div class="bots-advice" role="status">
        <Lightbulb aria-hidden />
        <p class="grow">{hint.text}</p>
        {hint.action !== null && (
          <button
            type="button"
            class="button"
            disabled={blocked}
            onClick={() => tell({ type: "move", prompt, action: hint.action })}
          >
            Do it
          </button>
        )}
      </div>
    );
  }
  return (
    <button
      type="button"
      class="button"
      disabled={blocked || asked}
      onClick={async () => setAsked(await tell({ type: "ask_hint", prompt }))}
    >
      <Lightbulb aria-hidden /> {asked ? "Thinking…" : "Hint"}
    </button>
  );
}
