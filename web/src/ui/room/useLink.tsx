import { TriangleAlert, WifiOff } from "lucide-preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useLasting } from "../hooks";
import { Message } from "../parts/Message";
import { toast } from "../parts/Toasts";
import { CodeBox } from "./CodeBox";
import { type Channel, type LinkState, RoomLink, UNLINKED, type Versioned } from "./link";

/** An answer that takes longer than this is worth a word. */
export const SLOW_ANSWER_MS = 700;

/** A room's socket for as long as the page is open. */
export function useLink<Snapshot extends Versioned, Command>(channel: Channel) {
  const [state, setState] = useState<LinkState<Snapshot>>(UNLINKED);
  const link = useRef<RoomLink<Snapshot, Command> | null>(null);
  useLayoutEffect(() => {
    link.current = new RoomLink(channel, setState);
    return () => link.current?.close();
  }, [channel.path]);
  /** Resolves to the reason why the command was not carried out, or to null. */
  const attempt = async (command: Command, speaker?: number) => {
    if (!link.current || !state.online) return "You are offline. Try again once you are back.";
    const answer = await link.current.send(command, speaker ?? null);
    return answer.error && answer.message;
  };
  const send = async (command: Command, speaker?: number, quietly = false) => {
    const refusal = await attempt(command, speaker);
    if (refusal && !quietly) toast(refusal);
    return !refusal;
  };
  return { state, attempt, send, askForEarlierStory: () => link.current?.askForEarlierStory() };
}

export function NotLinked({ code, refusal }: { code: string; refusal: LinkState<unknown>["refusal"] }) {
  if (!refusal) return <Message title={`Finding ${code}…`} />;
  const wasDeleted = refusal.wasOpen && refusal.error === "not_found";
  return (
    <Message title={wasDeleted ? `${code} has been deleted` : "That did not open"}>
      <p>
        {wasDeleted
          ? "It is no longer on this server. If play goes on, ask for the new code."
          : refusal.message}
      </p>
      <CodeBox />
    </Message>
  );
}

export function LinkBanner({ online, sending, trouble, refusal }: LinkState<unknown>) {
  const isSlow = useLasting(sending, SLOW_ANSWER_MS);
  const lostGame = refusal?.error === "rules_failed" && refusal.message;
  return (
    <div role="alert">
      {online && isSlow && <p class="pill">Sending…</p>}
      {lostGame && (
        <p class="banner offline">
          <TriangleAlert aria-hidden /> {lostGame}
        </p>
      )}
      {!online && !lostGame && (
        <p class="banner offline">
          <WifiOff aria-hidden /> Offline. Reconnecting by itself.
          {sending && " What you did last may not have arrived. It will be sent again."}
        </p>
      )}
      {trouble && (
        <p class="banner offline">
          <TriangleAlert aria-hidden /> {trouble} Clocks are stopped and nothing is lost. Play goes on once it
          is mended.
        </p>
      )}
    </div>
  );
}
