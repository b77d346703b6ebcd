import { QrCode as QrIcon } from "lucide-preact";
import { useState } from "preact/hooks";
import { CopyField } from "../parts/CopyField";
import { DialogButton } from "../parts/Dialog";
import { QrCode } from "../parts/QrCode";
import { useAddresses } from "./addresses";
import { CantJoin } from "./CantJoin";

interface InviteProps {
  code: string;
  /** The first part of the link: a table's or a class's. */
  path: "t" | "c";
}

export function Invite({ code, path }: InviteProps) {
  const { best, all, cutOff } = useAddresses();
  const [picked, pick] = useState<string | null>(null);
  const address = picked ?? best;
  const link = `${address}/${path}/${code}`;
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
      <CopyField label="Link for joining" text={link} />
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

/** Keeps the code on screen, one tap from its QR code. */
export function InviteButton(props: InviteProps) {
  return (
    <DialogButton
      title="Join in"
      class="button quiet code"
      label={
        <>
          <QrIcon aria-hidden /> {props.code}
        </>
      }
    >
      <Invite {...props} />
    </DialogButton>
  );
}
