import { useEffect, useState } from "preact/hooks";
import type { CreatedTable } from "../../generated/server";
import { keepHostToken, recall, remember } from "../browser/device";
import { messageOf, Refused, request } from "../browser/http";
import { Dialog } from "../parts/Dialog";
import { LineForm } from "../parts/LineForm";
import { toast } from "../parts/Toasts";

type Reply = (key: string | null) => void;

let ask: (reply: Reply) => void = (reply) => reply(null);

let isOpening = false;

/** Opening takes seconds on a slow link, in which another tap must not open a second room. */
export async function openOnce(open: () => Promise<void>): Promise<void> {
  if (isOpening) return;
  isOpening = true;
  try {
    await open();
  } catch (error) {
    toast(messageOf(error));
  } finally {
    isOpening = false;
  }
}

/** Opens a table or a class, asking for the server's key if it has one. `null` if the person gives up. */
export async function openRoom(path: string, body: BodyInit): Promise<CreatedTable | null> {
  for (let key = recall("create-key"), typed = false; ; typed = true) {
    try {
      const created = await request<CreatedTable>(path, { body, token: key ?? undefined });
      keepHostToken(created.code, created.host_token);
      if (key) remember("create-key", key);
      return created;
    } catch (error) {
      if (!(error instanceof Refused && error.code === "bad_token")) throw error;
    }
    if (typed) toast("That is not the key.");
    key = await new Promise(ask);
    if (key === null) return null;
  }
}

export function KeyQuestion() {
  const [asking, setAsking] = useState<{ reply: Reply } | null>(null);
  useEffect(() => {
    ask = (reply) => setAsking({ reply });
  }, []);
  if (!asking) return null;
  const answer = async (key: string | null) => {
    setAsking(null);
    asking.reply(key?.trim() ?? null);
    return true;
  };
  return (
    <Dialog title="This server has a key" onClose={() => answer(null)}>
      <p>Opening a table or a class takes its key, which whoever runs it can give you. Joining takes none.</p>
      <LineForm label="Key" button="Open" maxLength={100} onSubmit={answer} />
    </Dialog>
  );
}
