import "./table.css";
import { WifiOff } from "lucide-preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Command } from "../../generated/shell";
import { hostTokens, seatTokens } from "../device";
import { useGame } from "../games";
import { CodeBox } from "../home/CodeBox";
import { type LinkState, TableLink, UNLINKED } from "../link";
import { Lobby } from "../lobby/Lobby";
import { Message } from "../parts/Message";
import { toast } from "../parts/Toasts";
import { useLinkSecret } from "../router";
import { useWakeLock } from "../senses";
import { type Table, TableContext } from "./context";
import { Door } from "./Door";
import { GameScreen } from "./GameScreen";
import { Requests } from "./Requests";
import { RedeemTicket } from "./Transfer";

function useLink(code: string, sharedScreen: boolean): [LinkState, Table["send"]] {
  const [state, setState] = useState(UNLINKED);
  const link = useRef<TableLink | null>(null);
  useLayoutEffect(() => {
    // The shared screen offers no seat's token, so no hand ever reaches it.
    const tokens = () => [...hostTokens(code), ...(sharedScreen ? [] : seatTokens(code))];
    link.current = new TableLink(code, tokens, setState);
    return () => link.current?.close();
  }, [code, sharedScreen]);
  const send = async (command: Command, speaker?: number) => {
    if (!link.current || !state.online) {
      toast("You are offline. Try again once you are back.");
      return false;
    }
    const answer = await link.current.send(command, speaker ?? state.snapshot?.you.people[0] ?? null);
    if (answer.error) toast(answer.message);
    return !answer.error;
  };
  return [state, send];
}

export function TablePage({ code, sharedScreen }: { code: string; sharedScreen: boolean }) {
  const [state, send] = useLink(code, sharedScreen);
  const [ticket, dropTicket] = useLinkSecret("move");
  const { snapshot, refusal, online } = state;
  const game = useGame(snapshot?.game);
  useWakeLock();
  if (refusal && (!snapshot || refusal.error === "not_found")) {
    return (
      <Message title="That table did not open">
        <p>{refusal.message}</p>
        <CodeBox />
      </Message>
    );
  }
  if (!snapshot) return <Message title={`Finding table ${code}…`} />;
  if (!game) return <Message title="This game cannot be played in a browser" />;

  const mine = snapshot.people.filter((person) => snapshot.you.people.includes(person.id));
  const inside = sharedScreen || mine.length > 0 || snapshot.you.hosts;
  const room = snapshot.position ? <GameScreen position={snapshot.position} /> : <Lobby />;
  return (
    <TableContext.Provider value={{ ...state, snapshot, ...game, sharedScreen, mine, send }}>
      <div class="table-page">
        <div role="alert">
          {!online && (
            <p class="banner offline">
              <WifiOff aria-hidden /> Offline. Reconnecting by itself; nothing is lost.
            </p>
          )}
        </div>
        <Requests />
        {ticket ? <RedeemTicket ticket={ticket} onDone={dropTicket} /> : inside ? room : <Door />}
      </div>
    </TableContext.Provider>
  );
}
