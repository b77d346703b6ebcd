/** The ways on when the host or a player is away. Each is offered only while it holds the table up. */
import { useMemo } from "preact/hooks";
import type { Snapshot } from "../../../generated/server";
import { useLasting } from "../../../ui/hooks";
import { ArrivingButton } from "../../../ui/parts/ArrivingButton";
import { Clock } from "../../../ui/parts/Clock";
import { ConfirmButton } from "../../../ui/parts/Dialog";
import { listing, USUAL_BOT } from "../../../ui/words";
import { playersOf, useTable } from "../context";

/** A phone that sleeps or reloads is back sooner than these, and is not worth a word. */
const HOST_GONE_MS = 10_000;
const PLAYER_GONE_MS = 30_000;

interface WaitProps {
  /** The `performance.now()` at which a player may have the controls. */
  due: number;
}

const HostWait = ({ due }: WaitProps) => <Clock left={due} since={0} paused={false} />;

function isHeldUp(snapshot: Snapshot): boolean {
  const { status, paused, halt, people } = snapshot;
  const waitsForAbsentee = playersOf(snapshot).some(({ awaited, offline }) => awaited && offline);
  return (
    status !== "playing" ||
    paused ||
    halt !== null ||
    waitsForAbsentee ||
    people.some(({ request }) => request)
  );
}

function HostOffline({ due }: WaitProps) {
  const { send } = useTable();
  const isDue = useLasting(true, due - performance.now()) || due <= performance.now();
  return (
    <div class="banner">
      <span>
        The host is offline.{" "}
        {!isDue && (
          <>
            You can have the controls in <HostWait due={due} />
          </>
        )}
      </span>
      {isDue && (
        <ArrivingButton class="button primary" onClick={() => send({ type: "ask_for_controls" })}>
          Take the controls
        </ArrivingButton>
      )}
    </div>
  );
}

function ForTheHost({ due }: WaitProps) {
  const { snapshot, send } = useTable();
  const named = (controls: string) =>
    listing(snapshot.people.filter((person) => person.controls === controls).map(({ name }) => name));
  const [holders, askers] = [named("held"), named("asked")];
  if (!holders && !askers) return null;
  return (
    <div class="banner">
      {holders ? (
        `${holders} took the controls, since you did not answer.`
      ) : (
        <span>
          Are you there? If not, {askers} will get the controls in <HostWait due={due} />
        </span>
      )}
      <ArrivingButton class="button primary" onClick={() => send({ type: "keep_controls" })}>
        I am here
      </ArrivingButton>
    </div>
  );
}

function ForAPlayer({ due }: WaitProps) {
  const { snapshot, mine } = useTable();
  const { online, milliseconds_left: left } = snapshot.host;
  const isGone = useLasting(!online, Math.min(HOST_GONE_MS, left ?? 0));
  if (left === null || !snapshot.you.may_ask_for_controls) return null;
  if (mine.some(({ controls }) => controls === "asked")) {
    return (
      <p class="banner">
        Unless the host answers, you get the controls in <HostWait due={due} />
      </p>
    );
  }
  const hasStandIn = snapshot.people.some(({ controls, online }) => controls === "held" && online);
  return isGone && !hasStandIn && isHeldUp(snapshot) ? <HostOffline key={left} due={due} /> : null;
}

function AwaitedAbsentee({ seat, name }: { seat: number; name: string }) {
  const { snapshot, send } = useTable();
  // Whoever has just taken the controls has waited long enough.
  if (!useLasting(true, snapshot.you.hosts ? PLAYER_GONE_MS : 0)) return null;
  return (
    <div class="banner">
      The game waits for {name}, who is offline.
      <ArrivingButton class="button" onClick={() => send({ type: "set_bot", seat, bot: USUAL_BOT })}>
        Let a bot play for {name}
      </ArrivingButton>
    </div>
  );
}

export function Absences() {
  const { snapshot } = useTable();
  const { hosts, has_controls } = snapshot.you;
  const left = snapshot.host.milliseconds_left ?? 0;
  // The snapshot's own time of arrival will not do, since moves renew that and leave this count as it was.
  const due = useMemo(() => performance.now() + left, [left]);
  const players = playersOf(snapshot);
  const seat = players.findIndex(({ awaited, offline }) => awaited && offline);
  const absentee = has_controls && !snapshot.paused ? players[seat] : undefined;
  return (
    <div aria-live="polite">
      {hosts ? <ForTheHost due={due} /> : <ForAPlayer due={due} />}
      {absentee && <AwaitedAbsentee key={seat} seat={seat} name={absentee.name} />}
    </div>
  );
}

/** For when the host has left a device connected, so that nothing shows her to be away. */
export function AskForControls() {
  const { snapshot, mine, send } = useTable();
  if (!snapshot.you.may_ask_for_controls || mine.some(({ controls }) => controls)) return null;
  return (
    <ConfirmButton
      label="Ask for the host's controls"
      class="button quiet"
      warning="This is for when the host is away. You get them after two minutes with no answer, until the host is back."
      onConfirm={() => send({ type: "ask_for_controls" })}
    />
  );
}
