import { Volume2, VolumeX } from "lucide-preact";
import { useState } from "preact/hooks";
import { Link } from "../../ui/browser/router";
import { isMuted, setMuted } from "../../ui/browser/senses";
import { ConfirmButton, DialogButton } from "../../ui/parts/Dialog";
import { RuleSetLine } from "../../ui/room/Rulebook";
import { useTable } from "./context";
import { HintChoice } from "./Hints";
import { HistoryButton } from "./History";
import { PlaytestChoice, PlaytestNote } from "./Playtest";
import { AskForControls } from "./people/Absences";
import { JoinForm } from "./people/JoinForm";
import { Returning } from "./people/Returning";
import { SeatList } from "./people/SeatList";
import { ClockChoice, PaceChoice } from "./Timing";

function MuteButton() {
  const [muted, show] = useState(isMuted());
  const toggle = () => {
    setMuted(!muted);
    show(!muted);
  };
  return (
    <button type="button" class="button" onClick={toggle}>
      {muted ? <VolumeX aria-hidden /> : <Volume2 aria-hidden />} {muted ? "Sound is off" : "Sound is on"}
    </button>
  );
}

export function EndGameButton() {
  const { snapshot, send } = useTable();
  return (
    <ConfirmButton
      label="End the game"
      warning="Everyone returns to the lobby, and this game gets no score."
      onConfirm={() => send({ type: "choose_game", game: snapshot.game })}
    />
  );
}

function HostControls() {
  const { snapshot, send } = useTable();
  return (
    <>
      <h3>{snapshot.you.hosts ? "Host" : "Standing in for the host"}</h3>
      <div class="row">
        <ClockChoice />
        <PaceChoice />
        <HintChoice />
        <PlaytestChoice />
      </div>
      <div class="row">
        <button
          type="button"
          class="button"
          onClick={() => send({ type: "pause", paused: !snapshot.paused })}
        >
          {snapshot.paused ? "Resume the game" : "Pause the game"}
        </button>
        {snapshot.turn_seconds !== null && (
          <button type="button" class="button" onClick={() => send({ type: "extend_clock", seconds: 30 })}>
            Add 30 seconds
          </button>
        )}
        {Object.entries(snapshot.you.host_actions).map(([label, action]) => (
          <ConfirmButton
            key={label}
            label={label}
            warning="This becomes part of the game, and cannot be taken back."
            onConfirm={() => send({ type: "host_move", action })}
          />
        ))}
        <EndGameButton />
      </div>
    </>
  );
}

export function TableMenu() {
  const { snapshot, sharedScreen, mine } = useTable();
  return (
    <>
      <RuleSetLine rules={snapshot.rule_set} />
      <PlaytestNote />
      <SeatList />
      {snapshot.you.has_controls && (
        <p class="muted">
          Tap a name to hand the seat to a bot{snapshot.you.hosts && ", move it"} or remove them.
        </p>
      )}
      <HistoryButton />
      <AskForControls />
      {snapshot.you.has_controls && snapshot.status === "playing" && <HostControls />}
      {snapshot.you.has_controls && snapshot.status === "over" && <PlaytestChoice />}
      <h3>This device</h3>
      <div class="row">
        <MuteButton />
        {sharedScreen ? (
          <Link class="button" to={`/t/${snapshot.code}`}>
            Play here
          </Link>
        ) : (
          <DialogButton label={mine.length ? "Add a player here" : "Take a seat"} title="Play on this device">
            {(close) => (
              <>
                <JoinForm label="Name" onDone={close} />
                <Returning onDone={close} />
              </>
            )}
          </DialogButton>
        )}
        <Link class="button" to="/">
          Home
        </Link>
      </div>
    </>
  );
}
