import { TriangleAlert, WifiOff } from "lucide-preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Answer } from "../generated/shell";
import { CodeBox } from "./home/CodeBox";
import { type AnyUpdate, type Channel, type LinkState, RoomLink } from "./link";
import { Message } from "./parts/Message";
import { toast } from "./parts/Toasts";

/** A room's socket for as long as the page is open. `send` shows any refusal. */
export function useLink<Update extends AnyUpdate, Command>(channel: Channel<Update>) {
  const [state, setState] = useState<LinkState<Update>>({ online: false, receivedAt: 0 });
  const link = useRef<RoomLink<Update, Command> | null>(null);
  useLayoutEffect(() => {
    link.current = new RoomLink(channel, setState);
    return () => link.current?.close();
  }, [channel.path]);
  const send = async (command: Command, speaker?: number, quietly = false) => {
    if (!link.current || !state.online) {
      toast("You are offline. Try again once you are back.");
      return false;
    }
    const answer = await link.current.send(command, speaker ?? null);
    if (answer.error && !quietly) toast(answer.message);
    return !answer.error;
  };
  return { state, send };
}

export function NotLinked({ code, refusal }: { code: string; refusal?: Answer }) {
  if (!refusal) return <Message title={`Finding ${code}…`} />;
  return (
    <Message title="That did not open">
      <p>{refusal.message}</p>
      <CodeBox />
    </Message>
  );
}

export function LinkBanner({ online, trouble }: Pick<LinkState<unknown>, "online" | "trouble">) {
  return (
    <div role="alert">
      {!online && (
        <p class="banner offline">
          <WifiOff aria-hidden /> Offline. Reconnecting by itself; nothing is lost.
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
