/** Moving a person to another device, by a link that works once. */
import { useEffect, useState } from "preact/hooks";
import type { PersonInfo } from "../../../generated/server";
import { newSeatToken, randomToken } from "../../../ui/browser/device";
import { CopyField } from "../../../ui/parts/CopyField";
import { Message } from "../../../ui/parts/Message";
import { QrCode } from "../../../ui/parts/QrCode";
import { useAddresses } from "../../../ui/room/addresses";
import { useTable } from "../context";

export function TransferLink({ person }: { person: PersonInfo }) {
  const { snapshot, mine, send } = useTable();
  const [ticket, setTicket] = useState<string | null>(null);
  const { best } = useAddresses();
  const [isHers] = useState(mine.includes(person));
  const [mayGiveControls] = useState(isHers && snapshot.you.hosts && !person.hosts);
  // On a device that is passed round, nothing shows which player is the host.
  const [withControls, setWithControls] = useState(mayGiveControls && mine.length === 1);
  useEffect(() => {
    const fresh = randomToken();
    setTicket(null);
    void send(
      { type: "issue_ticket", person: person.id, ticket: fresh, with_controls: withControls },
      isHers ? person.id : undefined,
    ).then((done) => done && setTicket(fresh));
  }, [person.id, withControls]);
  if (isHers && !mine.includes(person))
    return <p role="status">{person.name} has moved to the other device.</p>;
  const link = `${best}/t/${snapshot.code}#move=${ticket}`;
  return (
    <>
      <p>Scan this with {person.name}'s new device. It works once, and the old device then loses the seat.</p>
      {(person.hosts || person.controls === "held") && <p>The host's controls go along.</p>}
      {mayGiveControls && (
        <label class="tick">
          <input type="checkbox" checked={withControls} onChange={() => setWithControls(!withControls)} />{" "}
          Take the host's controls along. This device keeps them too.
        </label>
      )}
      {ticket && (
        <>
          <QrCode link={link} />
          <CopyField label="Transfer link" text={link} />
        </>
      )}
    </>
  );
}

export function RedeemTicket({ ticket, onDone }: { ticket: string; onDone: () => void }) {
  const { snapshot, send } = useTable();
  const redeem = async () => {
    await send({ type: "redeem_ticket", ticket, token: newSeatToken(snapshot.code) });
    onDone();
  };
  return (
    <Message title="Move your seat here?">
      <p>You will carry on at table {snapshot.code} from this device. The old one loses the seat.</p>
      <button type="button" class="button primary large" onClick={redeem}>
        Play on this device
      </button>
    </Message>
  );
}
