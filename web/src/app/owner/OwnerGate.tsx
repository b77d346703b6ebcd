import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { recall, remember } from "../../ui/browser/device";
import { messageOf, request } from "../../ui/browser/http";
import { useLinkSecret } from "../../ui/browser/router";
import { LineForm } from "../../ui/parts/LineForm";
import { Message } from "../../ui/parts/Message";

/** The key once the server has accepted it, or else why there is none. */
type Entry = { key: string } | { problem: string };

async function entryWith(key: string | null): Promise<Entry> {
  if (!key) return { problem: "" };
  try {
    await request("/client/owner", { token: key });
    remember("owner", key);
    return { key };
  } catch (error) {
    return { problem: messageOf(error) };
  }
}

interface OwnerGateProps {
  title: string;
  /** Says what lies behind the key. */
  purpose: string;
  children: (key: string, lock: () => void) => ComponentChildren;
}

/** Asks for the owner's key, unless this device or the link has it. */
export function OwnerGate({ title, purpose, children }: OwnerGateProps) {
  const [linked] = useLinkSecret("key");
  const [entry, setEntry] = useState<Entry>();
  useEffect(() => {
    let wanted = true;
    void entryWith(linked ?? recall("owner")).then((found) => wanted && setEntry(found));
    return () => {
      wanted = false;
    };
  }, [linked]);
  const unlock = async (typed: string) => {
    const found = await entryWith(typed.trim());
    setEntry(found);
    return "key" in found;
  };
  const lock = () => {
    remember("owner", "");
    setEntry({ problem: "" });
  };
  if (!entry) return null;
  if ("key" in entry) return <>{children(entry.key, lock)}</>;
  return (
    <Message title={title}>
      <p>{purpose}</p>
      <LineForm label="Owner key" button="Unlock" maxLength={200} onSubmit={unlock} />
      <p role="alert" class="problem-text">
        {entry.problem}
      </p>
      <p class="muted">
        The link that Parley shows when it starts holds the key. So does the file owner.key, beside its
        database.
      </p>
    </Message>
  );
}
