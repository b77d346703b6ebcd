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
  const { snapshot, send } = useTable();
  const [ticket, setTicket] = useState<string | null>(null);
  const { best } = useAddresses();
  useEffect(() => {
    const fresh = randomToken();
    void send({ type: "issue_ticket", person: person.id, ticket: fresh }).then(
      (done) => done && setTicket(fresh),
    );
  }, [person.id]);
  if (!ticket) return null;
  const link = `${best}/t/${snapshot.code}#move=${ticket}`;
  return (
    <>
      <p>Scan this with {person.name}'s new device. It works once, and the old device then loses the seat.</p>
      <QrCode link={link} />
      <CopyField label="Transfer link" text={link} />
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
