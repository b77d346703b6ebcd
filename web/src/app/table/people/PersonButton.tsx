import { Crown, WifiOff } from "lucide-preact";
import type { PersonInfo } from "../../../generated/server";
import { ConfirmButton, DialogButton } from "../../../ui/parts/Dialog";
import { LineForm } from "../../../ui/parts/LineForm";
import { USUAL_BOT } from "../../../ui/words";
import { teamOf, useTable } from "../context";
import { MAX_NAME, SeatChoice } from "./JoinForm";
import { TransferLink } from "./Transfer";

function PersonControls({ person, close }: { person: PersonInfo; close: () => void }) {
  const { snapshot, mine, send } = useTable();
  const { id, seat, hosts } = person;
  const isMine = mine.includes(person);
  const tell: typeof send = async (command) => {
    const done = await send(command, isMine ? id : undefined);
    if (done) close();
    return done;
  };
  const bot = seat === null ? null : snapshot.seats[seat]?.bot;
  const playsNow = seat !== null && snapshot.status === "playing" && teamOf(snapshot, seat).length === 1;
  return (
    <>
      <LineForm
        label="Name"
        button="Rename"
        maxLength={MAX_NAME}
        initial={person.name}
        onSubmit={(name) => tell({ type: "rename", person: id, name })}
      />
      {(snapshot.status !== "playing" || seat === null) && <SeatChoice person={person} />}
      {seat !== null && snapshot.status === "playing" && (
        <button
          type="button"
          class="button"
          onClick={() => tell({ type: "set_bot", seat, bot: bot ? null : USUAL_BOT })}
        >
          {bot ? "Take the seat back from the bot" : "Hand the seat to a bot"}
        </button>
      )}
      {(isMine || snapshot.you.hosts) && (
        <DialogButton label="Move to another device" title={`Move ${person.name} to another device`}>
          <TransferLink person={person} />
        </DialogButton>
      )}
      {snapshot.you.hosts && (
        <button
          type="button"
          class="button"
          onClick={() => tell({ type: "share_host", person: id, hosts: !hosts })}
        >
          {hosts ? "Take away the host's controls" : "Give the host's controls"}
        </button>
      )}
      {(snapshot.you.hosts || !hosts) && (
        <ConfirmButton
          label={isMine ? "Leave the table" : "Remove from the table"}
          warning={`${person.name} will no longer be at the table.${playsNow ? " A bot plays on in that seat." : ""}`}
          onConfirm={() => tell({ type: "remove", person: id })}
        />
      )}
    </>
  );
}

/** A person's name. For the host and for that person, it opens what can be done. */
export function PersonButton({ person }: { person: PersonInfo }) {
  const { snapshot, mine } = useTable();
  const label = (
    <>
      <span class="clipped">{person.name}</span>
      {mine.length === 1 && mine.includes(person) && <span class="muted you">(you)</span>}
      {person.hosts && <Crown role="img" aria-label="host" />}
      {person.controls === "held" && <Crown role="img" aria-label="standing in for the host" />}
      {!person.online && <WifiOff role="img" aria-label="offline" />}
    </>
  );
  if (!snapshot.you.has_controls && !mine.includes(person)) return <span class="person">{label}</span>;
  return (
    <DialogButton label={label} title={person.name} class="person">
      {(close) => <PersonControls person={person} close={close} />}
    </DialogButton>
  );
}
