/** A pledge on its way from one phone. The island's list shows only what the server has taken. */
import { useState } from "preact/hooks";
import type { Amounts } from "../../games/frio/Purse";
import { useLasting } from "../../ui/hooks";
import { SLOW_ANSWER_MS } from "../../ui/room/useLink";
import { useLesson } from "../context";

export interface Pledging {
  isSending: boolean;
  /** Whether this phone has waited a noticeable time for the server to take it. */
  isUnsent: boolean;
  make: (amounts: Amounts) => void;
}

export function usePledging(): Pledging {
  const { snapshot, online, send } = useLesson();
  const [isSending, setSending] = useState(false);
  const isSlow = useLasting(isSending, SLOW_ANSWER_MS);
  const make = async ({ defense, road }: Amounts) => {
    setSending(true);
    await send({ type: "make_pledge", turn: snapshot.turn, amounts: [defense, road] });
    setSending(false);
  };
  return { isSending, isUnsent: isSending && (isSlow || !online), make };
}
