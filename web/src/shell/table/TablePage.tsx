import "./table.css";
import type { Command, Snapshot } from "../../generated/shell";
import { hostTokens, seatTokens } from "../device";
import { useGame } from "../games";
import { useMedia } from "../hooks";
import { Lobby } from "../lobby/Lobby";
import { Message } from "../parts/Message";
import { useLinkSecret } from "../router";
import { StayAwake } from "../StayAwake";
import { LinkBanner, NotLinked, useLink } from "../useLink";
import { TableContext } from "./context";
import { Door } from "./Door";
import { GameScreen } from "./GameScreen";
import { Requests } from "./Requests";
import { RedeemTicket } from "./Transfer";

export function TablePage({ code, sharedScreen }: { code: string; sharedScreen: boolean }) {
  // The shared screen offers no seat's token, so no hand ever reaches it.
  const tokens = () => [...hostTokens(code), ...(sharedScreen ? [] : seatTokens(code))];
  const link = useLink<Snapshot, Command>({
    path: `tables/${code}`,
    hello: () => ({ tokens: tokens(), console: false }),
  });
  const [ticket, dropTicket] = useLinkSecret("move");
  const { snapshot, story, refusal, online, receivedAt } = link.state;
  const game = useGame(snapshot?.game);
  const isTablet = useMedia("(min-width: 600px) and (min-height: 600px)");
  if (!snapshot || refusal?.error === "not_found") return <NotLinked code={code} refusal={refusal} />;
  if (!game) return <Message title="This table's game is not installed, or cannot be loaded" />;

  const send = (command: Command, speaker?: number, quietly?: boolean) =>
    link.send(command, speaker ?? snapshot.you.people[0], quietly);
  const mine = snapshot.people.filter((person) => snapshot.you.people.includes(person.id));
  const inside = sharedScreen || mine.length > 0 || snapshot.you.hosts;
  const room = snapshot.position ? <GameScreen position={snapshot.position} /> : <Lobby />;
  const { askForEarlierStory } = link;
  return (
    <TableContext.Provider
      value={{ ...game, snapshot, story, online, receivedAt, sharedScreen, mine, send, askForEarlierStory }}
    >
      <div class="table-page">
        <LinkBanner {...link.state} />
        <StayAwake isBoard={sharedScreen || isTablet} />
        <Requests />
        {ticket ? <RedeemTicket ticket={ticket} onDone={dropTicket} /> : inside ? room : <Door />}
      </div>
    </TableContext.Provider>
  );
}
