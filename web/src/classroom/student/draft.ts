/** A team's draft as one phone shows it: its own taps at once, marked as unsent until the server has them. */
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Amounts, Purpose } from "../../games/frio/Purse";
import type { ClassCommand, OwnRegion } from "../../generated/classroom";
import { useLasting } from "../../ui/hooks";
import { toast } from "../../ui/parts/Toasts";
import { SLOW_ANSWER_MS } from "../../ui/room/useLink";
import { useLesson } from "../context";

export interface Draft {
  amounts: Amounts;
  /** What would count if the turn closed now. */
  stored: Amounts;
  /** Whether this phone has waited a noticeable time for the server to take a change. */
  isUnsent: boolean;
  /** Whether marking the draft ready, or reopening it, is on its way. */
  isMarking: boolean;
  /** Tells of a change that arrived after its turn had closed, until it is dismissed. */
  tooLate: string | null;
  change: (purpose: Purpose, amount: number) => void;
  mark: (ready: boolean) => void;
  dismiss: () => void;
}

interface Unconfirmed {
  turn: number;
  amounts: Partial<Amounts>;
  isMarking: boolean;
}

export function useDraft({ draft, view }: OwnRegion): Draft {
  const { snapshot, online, attempt } = useLesson();
  const { turn } = snapshot;
  const [sent, setSent] = useState<Unconfirmed | null>(null);
  const [refusal, setRefusal] = useState<{ turn: number; reason: string } | null>(null);
  const inFlight = useRef(0);
  const unconfirmed = sent?.turn === turn ? sent : null;
  const isSlow = useLasting(unconfirmed !== null, SLOW_ANSWER_MS);
  const stored = { defense: draft?.defense ?? 0, road: draft?.road ?? 0 };
  const amounts = { ...stored, ...unconfirmed?.amounts };

  const submit = async (command: ClassCommand, changed: Partial<Amounts>) => {
    setSent({
      turn,
      amounts: { ...unconfirmed?.amounts, ...changed },
      isMarking: command.type === "mark_ready",
    });
    inFlight.current += 1;
    const reason = await attempt(command);
    inFlight.current -= 1;
    if (!inFlight.current) setSent(null);
    if (reason) setRefusal({ turn, reason });
  };

  // A turn has an account once it has closed, and the update that brings it comes ahead of any refusal.
  const counted = refusal && view?.accounts[refusal.turn - 1];
  useLayoutEffect(() => {
    if (!refusal || counted) return;
    toast(refusal.reason);
    setRefusal(null);
  }, [refusal]);

  return {
    amounts,
    stored,
    isUnsent: unconfirmed !== null && (isSlow || !online),
    isMarking: unconfirmed?.isMarking ?? false,
    tooLate: counted
      ? `Your last change came too late. Turn ${refusal.turn} counted defense ${counted.defense} and road ${counted.road}.`
      : null,
    change: (purpose, amount) => submit({ type: "edit_draft", turn, purpose, amount }, { [purpose]: amount }),
    mark: (ready) => submit({ type: "mark_ready", turn, ready, ...amounts }, {}),
    dismiss: () => setRefusal(null),
  };
}
