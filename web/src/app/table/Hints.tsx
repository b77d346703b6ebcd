import { Lightbulb } from "lucide-preact";
import { useLayoutEffect } from "preact/hooks";
import type { Hand } from "../../generated/server";
import { mention } from "../../sdk/mentions";
import { Choice } from "../../ui/parts/Choice";
import { useTable } from "./context";
import type { Orders } from "./HandTools";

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

/** What the hard bot would do with the hand, once it has answered. */
export function Advice({ hand: { prompt }, orders: { blocked, tell } }: { hand: Hand; orders: Orders }) {
  const { snapshot } = useTable();
  const hint = snapshot.hints && snapshot.hint?.prompt === prompt ? snapshot.hint : null;
  useLayoutEffect(() => {
    if (!hint) return;
    mention(hint.text);
    return () => mention(null);
  }, [hint?.text]);
  if (!hint) return null;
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
