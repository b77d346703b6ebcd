import "./table.css";
import type { Command, Update } from "../../generated/shell";
import { hostTokens, seatTokens } from "../device";
import { useGame } from "../games";
import { Lobby } from "../lobby/Lobby";
import { Message } from "../parts/Message";
import { useLinkSecret } from "../router";
import { useWakeLock } from "../senses";
import { LinkBanner, NotLinked, useLink } from "../useLink";
import { tableChannel } from "./channel";
import { TableContext } from "./context";
import { Door } from "./Door";
import { GameScreen } from "./GameScreen";
import { Requests } from "./Requests";
import { RedeemTicket } from "./Transfer";

export function TablePage({ code, sharedScreen }: { code: string; sharedScreen: boolean }) {
  // The shared screen offers no seat's token, so no hand ever reaches it.
  const tokens = () => [...hostTokens(code), ...(sharedScreen ? [] : seatTokens(code))];
  const { state, send: sendAs } = useLink<Update, Command>(tableChannel(code, tokens));
  const [ticket, dropTicket] = useLinkSecret("move");
  const { update, refusal, online, receivedAt } = state;
  const game = useGame(update?.snapshot.game);
  useWakeLock();
  if (!update || refusal?.error === "not_found") return <NotLinked code={code} refusal={refusal} />;
  if (!game) return <Message title="This table's game is not installed, or cannot be loaded" />;

  const { snapshot } = update;
  const send = (command: Command, speaker?: number, quietly?: boolean) =>
    sendAs(command, speaker ?? snapshot.you.people[0], quietly);
  const mine = snapshot.people.filter((person) => snapshot.you.people.includes(person.id));
  const inside = sharedScreen || mine.length > 0 || snapshot.you.hosts;
  const room = snapshot.position ? <GameScreen position={snapshot.position} /> : <Lobby />;
  return (
    <TableContext.Provider value={{ ...update, ...game, online, receivedAt, sharedScreen, mine, send }}>
      <div class="table-page">
        <LinkBanner {...state} />
        <Requests />
        {ticket ? <RedeemTicket ticket={ticket} onDone={dropTicket} /> : inside ? room : <Door />}
      </div>
    </TableContext.Provider>
  );
}
