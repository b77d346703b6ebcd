import { useState } from "preact/hooks";
import { allTokens } from "../../../ui/browser/device";
import { messageOf, request } from "../../../ui/browser/http";
import { counted } from "../../../ui/words";
import { useTable } from "../context";

const MAX_BYTES = 1024 * 1024;

interface Verdict {
  faults: string[];
  differences: string[];
  notes?: string[];
}

async function packed(file: File) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  return { name: file.name, data: btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")) };
}

function Outcome({ verdict: { faults, differences, notes } }: { verdict: Verdict }) {
  const sound = differences.length
    ? "No faults. The table now differs from the built-in game:"
    : "No faults. These files are the same as the built-in game.";
  return (
    <div class="content-verdict" role={faults.length ? "alert" : "status"}>
      <p class="notice">
        {faults.length ? `Nothing was changed, because of ${counted(faults.length, "fault")}:` : sound}
      </p>
      <ul>
        {[...faults, ...differences].map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
      {notes?.map((note) => (
        <p key={note}>{note} If that is wrong, save the file as UTF-8 and choose it again.</p>
      ))}
    </div>
  );
}

export function ContentUpload() {
  const { snapshot, send } = useTable();
  const [verdict, setVerdict] = useState<Verdict | "checking" | null>(null);
  const { content, ...others } = snapshot.options;

  const judged = async (chosen: File[]): Promise<Verdict> => {
    if (chosen.reduce((size, file) => size + file.size, 0) > MAX_BYTES) {
      throw new Error("Content allows up to 1 MB in all.");
    }
    const body = JSON.stringify({ files: await Promise.all(chosen.map(packed)) });
    return request<Verdict>(`/client/tables/${snapshot.code}/content`, {
      body,
      token: allTokens(snapshot.code),
    });
  };
  const upload = async (input: HTMLInputElement) => {
    const chosen = [...(input.files ?? [])];
    if (!chosen.length) return;
    setVerdict("checking");
    setVerdict(await judged(chosen).catch((error) => ({ faults: [messageOf(error)], differences: [] })));
    input.value = ""; // The same files can then be chosen again once they are mended.
  };
  const restore = async () => {
    if (await send({ type: "set_options", options: others })) setVerdict(null);
  };

  return (
    <div class="stack">
      <p>
        To play with your own cards, prices, map or options, edit the files that{" "}
        <code>parley content export {snapshot.game} FOLDER</code> writes, and choose them here.
      </p>
      <label class="stack content-files">
        <span>All the files at once, or a zip, up to 1 MB</span>
        <input type="file" multiple onChange={(event) => void upload(event.currentTarget)} />
      </label>
      {content === true && (
        <button type="button" class="button" onClick={restore}>
          Go back to the built-in content
        </button>
      )}
      {verdict === "checking" ? <p role="status">Checking…</p> : verdict && <Outcome verdict={verdict} />}
    </div>
  );
}
