/** Lays out a game. A phone shows one panel at a time; a wide screen keeps the board beside one. */
import { Hand, Map as MapIcon, MessageCircle, PanelRight, ScrollText, Trophy } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import type { Position } from "../../generated/server";
import { useFreshEvents, useMedia, useWideScreen } from "../../ui/hooks";
import { IconButton } from "../../ui/parts/IconButton";
import { Tabs } from "../../ui/parts/Tabs";
import { classes, listing } from "../../ui/words";
import { AfterGame } from "./AfterGame";
import { Chat, useChatToasts } from "./Chat";
import { awaitedSeats, playersOf, useTable } from "./context";
import { HandPanel, useHandShown } from "./HandPanel";
import { HandTools, useOrders } from "./HandTools";
import { useIntents } from "./intents";
import { Stage } from "./Stage";
import { knownTo, Story, Ticker } from "./Story";
import { TopBar } from "./TopBar";

const ICONS = { Scores: Trophy, Hand, Board: MapIcon, Log: ScrollText, Chat: MessageCircle };
type Panel = keyof typeof ICONS;

export function GameScreen({ position }: { position: Position }) {
  const { snapshot, story, client, mine, askForEarlierStory } = useTable();
  const shown = useHandShown();
  const intents = useIntents();
  const orders = useOrders(shown.hand);
  const wide = useWideScreen();
  const roomy = useMedia("(min-width: 1500px)");
  const [picked, pick] = useState<Panel | null>(null);
  const [sideToggled, toggleSide] = useState(false);
  const lines = knownTo(story.lines, shown.hand?.seat);
  const events = useFreshEvents(lines, position.step);
  const waiting = mine.filter(({ waits }) => waits).map(({ name }) => name);
  const over = position.result !== null;
  const holdsHand = snapshot.you.hands.length > 0 && !over;

  const panels: Panel[] = ["Log", "Chat"];
  if (!wide) panels.unshift("Board");
  if (holdsHand) panels.unshift("Hand");
  if (over && !wide) panels.unshift("Scores");
  const panel = panels.find((each) => each === picked) ?? panels[0] ?? "Log";
  const hasPanel = !wide || holdsHand || roomy !== sideToggled;
  useChatToasts(hasPanel && panel === "Chat");

  // A new decision brings the hand forward, except from under someone who is typing.
  const call = snapshot.you.hands.find(({ seat }) => awaitedSeats(snapshot).includes(seat))?.prompt ?? over;
  useEffect(() => {
    if (call) pick((current) => (current === "Chat" ? current : null));
  }, [call]);

  // Once it is over, a lone player's own view can explain more than the table's.
  const { result } = position;
  const view = over && shown.hand ? shown.hand.view : position.view;
  const stage = (showScores: boolean) => (
    <Stage
      client={client}
      showScores={showScores}
      board={{ view, result, events, layout: snapshot.layout, players: playersOf(snapshot) }}
    >
      {showScores ? <AfterGame /> : <Ticker lines={lines} />}
    </Stage>
  );
  return (
    <div class={classes("game-screen", wide && "wide")} data-step={position.step}>
      <TopBar position={position} hand={shown.hand}>
        {wide && !holdsHand && (
          <IconButton icon={PanelRight} label="Log and chat" onClick={() => toggleSide(!sideToggled)} />
        )}
      </TopBar>
      {waiting.length > 0 && (
        <p class="banner">
          {mine.length > 1 ? `${listing(waiting)} will` : "You are watching, and will"} get the next free
          seat.
        </p>
      )}
      <main>
        {wide && stage(over)}
        {hasPanel && (
          <div class="side">
            {(panel === "Board" || panel === "Scores") && stage(panel === "Scores")}
            {panel === "Hand" && (
              <HandPanel {...shown} events={events} story={lines} intents={intents} orders={orders} />
            )}
            {panel === "Log" && (
              <Story lines={lines} onEarlier={story.hasEarlier ? askForEarlierStory : undefined} />
            )}
            {panel === "Chat" && <Chat speaker={shown.hand?.person} />}
            <Tabs<Panel> icons={ICONS} panels={panels} current={panel} onPick={pick}>
              {holdsHand && <HandTools hand={shown.hand} orders={orders} onHint={() => pick(null)} />}
            </Tabs>
          </div>
        )}
      </main>
    </div>
  );
}
