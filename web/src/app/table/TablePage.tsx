import "./table.css";
import { useEffect, useState } from "preact/hooks";
import type { Command, Snapshot } from "../../generated/server";
import { allTokens, hostTokens, notePage } from "../../ui/browser/device";
import { useLinkSecret } from "../../ui/browser/router";
import { StayAwake } from "../../ui/browser/StayAwake";
import { useMedia } from "../../ui/hooks";
import { Message } from "../../ui/parts/Message";
import { LinkBanner, NotLinked, useLink } from "../../ui/room/useLink";
import { useFreshPlugin, useGame } from "../clients";
import { useNoticeAfterHalt } from "./Chat";
import { TableContext, useTable } from "./context";
import { GameScreen } from "./GameScreen";
import { Halted } from "./Halted";
import { LearnButton, Learning, useLearning } from "./lobby/Learning";
import { Lobby } from "./lobby/Lobby";
import { RatingRequest } from "./Playtest";
import { Absences } from "./people/Absences";
import { Door, HostsDoor, RemovedHost } from "./people/Door";
import { Requests } from "./people/Requests";
import { RedeemTicket } from "./people/Transfer";

function Room() {
  const { snapshot, sharedScreen, mine } = useTable();
  const { you, halt, position, people } = snapshot;
  // A host is asked as the page opens, and not whenever someone's phone goes to sleep.
  const [mayHavePlace, setMayHavePlace] = useState(!mine.length && people.some(({ online }) => !online));
  const [subject, learn] = useLearning();
  useNoticeAfterHalt();
  useEffect(() => {
    if (mine.length) setMayHavePlace(false);
  }, [mine.length]);
  if (!sharedScreen && !mine.length) {
    if (!you.hosts) return <Door />;
    if (mayHavePlace) return <HostsDoor onPass={() => setMayHavePlace(false)} />;
  }
  if (subject) return <Learning subject={subject} onLeave={() => learn(null)} />;
  if (halt) return <Halted halt={halt} />;
  return position ? (
    <GameScreen position={position} />
  ) : (
    <Lobby learnButton={<LearnButton onLearn={learn} />} />
  );
}

export function TablePage({ code, sharedScreen }: { code: string; sharedScreen: boolean }) {
  // The shared screen offers no seat's token, so no hand ever reaches it.
  const tokens = () => (sharedScreen ? hostTokens(code) : allTokens(code));
  useEffect(() => notePage(code, sharedScreen ? "screen" : "hand"), [code, sharedScreen]);
  const link = useLink<Snapshot, Command>({
    path: `tables/${code}`,
    hello: () => ({ tokens: tokens(), console: false }),
  });
  const [ticket, dropTicket] = useLinkSecret("move");
  const { snapshot, story, refusal, online, receivedAt } = link.state;
  const game = useGame(snapshot?.game);
  useFreshPlugin(snapshot?.game, online, Boolean(refusal));
  const isTablet = useMedia("(min-width: 600px) and (min-height: 600px)");
  if (!snapshot || refusal?.error === "not_found") return <NotLinked code={code} refusal={refusal} />;
  if (!game) return <Message title="This table's game is not installed, or cannot be loaded" />;

  const send = (command: Command, speaker?: number, quietly?: boolean) =>
    link.send(command, speaker ?? snapshot.you.people[0], quietly);
  const mine = snapshot.people.filter((person) => snapshot.you.people.includes(person.id));
  const { askForEarlierStory } = link;
  return (
    <TableContext.Provider
      value={{ ...game, snapshot, story, online, receivedAt, sharedScreen, mine, send, askForEarlierStory }}
    >
      <div class="table-page">
        <LinkBanner {...link.state} />
        <StayAwake isBoard={sharedScreen || isTablet} />
        <Requests />
        <Absences />
        <RemovedHost />
        <RatingRequest />
        {ticket ? <RedeemTicket ticket={ticket} onDone={dropTicket} /> : <Room />}
      </div>
    </TableContext.Provider>
  );
}
