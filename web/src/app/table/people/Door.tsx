/** What a device is shown until somebody on it has a place at the table. */
import { Link } from "../../../ui/browser/router";
import { useTitle } from "../../../ui/hooks";
import { DialogButton } from "../../../ui/parts/Dialog";
import { Message } from "../../../ui/parts/Message";
import { LOSSES } from "../../../ui/room/common";
import { useTable } from "../context";
import { JoinForm } from "./JoinForm";
import { Returning, ReturningButtons } from "./Returning";

export function Door() {
  const { snapshot, info } = useTable();
  const { code, you } = snapshot;
  useTitle(`Join ${code} · Parley`);
  return (
    <Message title={info.about.title}>
      <p class="muted">
        Table <span class="code">{code}</span> {snapshot.status === "playing" && "· The game is under way."}
      </p>
      {you.lost && <p class="notice">{LOSSES[you.lost]}</p>}
      <JoinForm />
      <Returning />
      <Link class="button" to={`/t/${code}/screen`}>
        Just watch, or be the shared screen
      </Link>
    </Message>
  );
}

/** For a host whose device holds no hand, since hers may have been lost with her old browser. */
export function HostsDoor({ onPass }: { onPass: () => void }) {
  const { snapshot, info } = useTable();
  useTitle(`${snapshot.code} · ${info.about.title}`);
  return (
    <Message title="Are you playing too?">
      <p>
        This device has the host's controls for {info.about.title} at table{" "}
        <span class="code">{snapshot.code}</span>. If you have a place there, pick your name to move it here.
      </p>
      <ReturningButtons />
      <button type="button" class="button primary" onClick={onPass}>
        None of these: go to the table
      </button>
    </Message>
  );
}

/** A host needs no place, so she is shown the table and not the door. She must still be told. */
export function RemovedHost() {
  const { snapshot, sharedScreen } = useTable();
  const { hosts, lost } = snapshot.you;
  if (sharedScreen || !hosts || lost !== "removed" || snapshot.status !== "playing") return null;
  return (
    <div class="banner">
      You no longer have a seat, but you are still the host.
      <DialogButton label="Take a seat" title="Play on this device" class="button primary">
        <JoinForm />
      </DialogButton>
    </div>
  );
}
