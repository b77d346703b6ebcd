/** The hint and the take-back. They keep their places when unavailable, so that the board never jumps. */
import { Lightbulb, Undo2 } from "lucide-preact";
import { useState } from "preact/hooks";
import type { Command, Hand } from "../../generated/server";
import { useTable } from "./context";

export interface Orders {
  blocked: boolean;
  tell: (command: Command) => Promise<boolean>;
}

/** Sends a hand's commands, one at a time. */
export function useOrders(hand: Hand | undefined): Orders {
  const { snapshot, online, send } = useTable();
  const [sending, setSending] = useState(false);
  const tell = async (command: Command) => {
    setSending(true);
    const done = await send(command, hand?.person);
    setSending(false);
    return done;
  };
  const isHeld = hand !== undefined && !snapshot.seats[hand.seat]?.bot;
  return { tell, blocked: !isHeld || sending || !online || snapshot.paused };
}

interface HandToolsProps {
  hand?: Hand;
  orders: Orders;
  onHint: () => void;
}

export function HandTools({ hand, orders: { blocked, tell }, onHint }: HandToolsProps) {
  const { snapshot, online } = useTable();
  const [askedAbout, setAskedAbout] = useState<string | null>(null);
  if (askedAbout && !online) setAskedAbout(null); // The answer was lost with the socket.
  const prompt = hand?.prompt ?? "";
  const isAnswered = snapshot.hint?.prompt === prompt;
  const isThinking = askedAbout === prompt && !isAnswered;
  const hasDecision = hand && snapshot.position?.to_act.includes(hand.seat);
  const ask = async () => {
    onHint();
    if (!isAnswered && (await tell({ type: "ask_hint", prompt }))) setAskedAbout(prompt);
  };
  return (
    <>
      {snapshot.hints && (
        <button type="button" class="tool" disabled={blocked || isThinking || !hasDecision} onClick={ask}>
          <Lightbulb aria-hidden /> {isThinking ? "Thinking" : "Hint"}
        </button>
      )}
      <button
        type="button"
        class="tool"
        aria-label="Take back my move"
        disabled={blocked || !hand?.can_take_back}
        onClick={() => tell({ type: "take_back", prompt })}
      >
        <Undo2 aria-hidden /> Take back
      </button>
    </>
  );
}
