import "./owner.css";
import { Dices, Lock } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { recall, remember } from "../../ui/browser/device";
import { messageOf, request } from "../../ui/browser/http";
import { Link, useLinkSecret } from "../../ui/browser/router";
import { useTitle } from "../../ui/hooks";
import { IconButton } from "../../ui/parts/IconButton";
import { LineForm } from "../../ui/parts/LineForm";
import { Logo, Message } from "../../ui/parts/Message";
import { EveryTable } from "./EveryTable";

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

export function OwnerPage() {
  useTitle("Owner's page · Parley");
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
  if ("problem" in entry) {
    return (
      <Message title="Owner's page">
        <p>Whoever runs this server can find, download and delete its tables and classes here.</p>
        <LineForm label="Owner key" button="Unlock" maxLength={200} onSubmit={unlock} />
        <p role="alert" class="problem-text">
          {entry.problem}
        </p>
        <p class="muted">
          The key is in the file owner.key, beside the database that the server names when it starts.
        </p>
      </Message>
    );
  }
  return (
    <div class="page list-page owner">
      <header class="row">
        <Logo />
        <div class="row">
          <Link class="button primary" to="/">
            <Dices aria-hidden /> Play a game
          </Link>
          <IconButton icon={Lock} label="Forget the key on this device" onClick={lock} />
        </div>
      </header>
      <main class="stack">
        <h1>Owner's page</h1>
        <EveryTable ownerKey={entry.key} />
      </main>
    </div>
  );
}
