import { useState } from "preact/hooks";
import { CopyField } from "../parts/CopyField";
import { DialogButton } from "../parts/Dialog";
import { QrCode } from "../parts/QrCode";
import { useTable } from "../table/context";
import { useAddresses } from "./addresses";
import { CantJoin } from "./CantJoin";

export function Invite() {
  const { code } = useTable().snapshot;
  const { best, all, cutOff } = useAddresses();
  const [picked, pick] = useState<string | null>(null);
  const address = picked ?? best;
  const link = `${address}/t/${code}`;
  return (
    <section class="invite stack" aria-label="Invitation">
      <QrCode link={link} />
      <p>
        Scan, or go to <strong>{address}</strong> and enter
      </p>
      <p class="code">{code}</p>
      {cutOff && (
        <p class="notice">
          Only this computer can join. Connect it to a network, and start Parley without --host.
        </p>
      )}
      <CopyField label="Link to this table" text={link} />
      <DialogButton label="Can't join?" title="Can't join?" wide>
        {(close) => (
          <CantJoin
            others={all.filter(({ url }) => url !== address)}
            onPick={(url) => {
              pick(url);
              close();
            }}
          />
        )}
      </DialogButton>
    </section>
  );
}
