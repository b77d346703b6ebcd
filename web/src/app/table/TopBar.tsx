import { Menu, Pause, Play } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import type { Hand, Position } from "../../generated/server";
import { sound, useTurnCall } from "../../ui/browser/senses";
import { useTitle } from "../../ui/hooks";
import { DialogButton } from "../../ui/parts/Dialog";
import { IconButton } from "../../ui/parts/IconButton";
import { InviteButton } from "../../ui/room/Invite";
import { RulebookButton } from "../../ui/room/Rulebook";
import { classes, listing, verdict } from "../../ui/words";
import { playersOf, useTable } from "./context";
import { TableMenu } from "./TableMenu";
import { Countdown, PaceChoice } from "./Timing";

/** Names whom the game waits for, and calls this device when it is one of them. */
function Status({ position, hand }: { position: Position; hand?: Hand }) {
  const { snapshot, info, sharedScreen } = useTable();
  const players = playersOf(snapshot);
  const called = snapshot.you.hands.filter(({ seat }) => players[seat]?.awaited && !players[seat]?.isBot);
  const yours = hand !== undefined && called.includes(hand) && !snapshot.paused;
  const awaited = players.filter((player) => player.awaited);
  let text = `Waiting for ${listing(awaited.map(({ name, offline }) => (offline ? `${name} (offline)` : name)))}`;
  if (awaited.length === players.length) text = "Waiting for everyone";
  const call = called.some(({ seat }) => snapshot.seats[seat]?.has_offer) ? "An offer" : "Your turn";
  if (yours) text = snapshot.you.hands.length > 1 ? `${call}, ${players[hand.seat]?.name}` : call;
  if (snapshot.paused) text = "Paused";
  if (position.result) {
    text = verdict(
      players.map((player) => player.name),
      position.result.winners,
    );
  }
  const isCalled = called.length > 0 && !snapshot.paused;
  useTitle(`${isCalled ? call : snapshot.code} · ${info.about.title}`);

  useTurnCall(called[0]?.seat); // Someone who moves several times in a row is called once.
  const over = position.result !== null;
  useEffect(() => {
    if (over) sound("end");
    else if (sharedScreen && position.step > 0) sound("move");
  }, [over, sharedScreen, position.step]);

  return (
    <div class={classes("status", yours && "yours")}>
      <p role="status">{text}</p>
      <Countdown seat={hand?.seat} />
    </div>
  );
}

export function TopBar({
  position,
  hand,
  children,
}: {
  position: Position;
  hand?: Hand;
  children?: ComponentChildren;
}) {
  const { snapshot, info, send } = useTable();
  const { paused } = snapshot;
  const runsGame = snapshot.you.has_controls && !position.result;
  return (
    <header class="top-bar">
      <div class="table-title">
        <h1 class="clipped">{info.about.title}</h1>
        <p class="muted clipped">{snapshot.rule_set.name}</p>
      </div>
      <Status position={position} hand={hand} />
      <div class="tools">
        {runsGame && snapshot.seats.every((seat) => seat.bot) && <PaceChoice />}
        {runsGame && (
          <IconButton
            icon={paused ? Play : Pause}
            label={paused ? "Resume" : "Pause"}
            onClick={() => send({ type: "pause", paused: !paused })}
          />
        )}
        <InviteButton code={snapshot.code} path="t" />
        {children}
        <RulebookButton table={snapshot.code} about={info.about} rules={snapshot.rule_set} compact />
        <DialogButton title="Table" name="Table menu" class="icon-button" label={<Menu aria-hidden />}>
          <TableMenu />
        </DialogButton>
      </div>
    </header>
  );
}
