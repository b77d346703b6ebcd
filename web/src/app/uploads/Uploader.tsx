import "./uploads.css";
import { X } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Verdict } from "../../generated/workshop";
import { messageOf } from "../../ui/browser/http";
import { IconButton } from "../../ui/parts/IconButton";
import { toast } from "../../ui/parts/Toasts";
import { ChangeList } from "../../ui/room/Rulebook";
import { counted, listing } from "../../ui/words";

const MAX_BYTES = 1024 * 1024;
const MOST_FILES_NAMED = 3;

interface PackedFile {
  name: string;
  data: string;
}

export interface Upload {
  files: PackedFile[];
  preview: boolean;
  resets: boolean | null;
}

async function packed(file: File): Promise<PackedFile> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  return { name: file.name, data: btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")) };
}

const isZip = ({ name }: PackedFile) => name.toLowerCase().endsWith(".zip");
const failure = (fault: string): Verdict => ({
  faults: [fault],
  read: [],
  unread: [],
  changes: [],
  spared: [],
  notes: [],
  cautions: [],
});

function Outcome({
  verdict: { faults, read, unread, changes, notes, cautions },
  isNew,
}: {
  verdict: Verdict;
  isNew?: boolean;
}) {
  const same = isNew ? "They hold the game as written." : "They would change nothing.";
  // On a phone it would begin out of sight.
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => void box.current?.scrollIntoView({ block: "center" }), []);
  return (
    <div ref={box} class="upload-verdict stack" role={faults.length || unread.length ? "alert" : "status"}>
      {unread.map((line) => (
        <p key={line} class="notice warning">
          {line}
        </p>
      ))}
      {faults.length ? (
        <>
          <p class="notice warning">
            These files cannot be used, because of {counted(faults.length, "fault")}:
          </p>
          <ul>
            {faults.map((line) => (
              <li key={line}>{line}</li>
            ))}
          </ul>
        </>
      ) : (
        <>
          <p class="notice">
            No faults in {read.length > MOST_FILES_NAMED ? `these ${read.length} files` : listing(read)}.{" "}
            {changes.length ? "This will change:" : same}
          </p>
          <ChangeList changes={changes} />
          {cautions.map((line) => (
            <p key={line} class="notice warning">
              {line}
            </p>
          ))}
        </>
      )}
      {notes.map((note) => (
        <p key={note}>{note} If that is wrong, save the file as UTF-8 and choose it again.</p>
      ))}
    </div>
  );
}

interface UploaderProps {
  send: (upload: Upload) => Promise<Verdict>;
  /** The files are checked again when this changes. */
  about?: string;
  confirm: string;
  /** Whether the files make something new, which they may do even if they change nothing. */
  isNew?: boolean;
  onUsed?: () => void;
  /** They go above the verdict, while there are files. */
  children?: ComponentChildren;
}

/** Takes files, says what they would change, and changes it only when told to. */
export function Uploader({ send, about, confirm, isNew, onUsed, children }: UploaderProps) {
  const [files, setFiles] = useState<PackedFile[]>([]);
  const [resets, setResets] = useState<boolean | null>(null);
  const [verdict, setVerdict] = useState<Verdict | "checking" | "used" | null>(null);
  const [spared, setSpared] = useState<string[]>([]);
  const judged = (preview: boolean) =>
    send({ files, preview, resets }).catch((error) => failure(messageOf(error)));
  useEffect(() => {
    if (!files.length) return;
    let wanted = true;
    setVerdict("checking");
    void judged(true).then((found) => {
      if (!wanted) return;
      setVerdict(found);
      if (!resets) setSpared(found.spared);
    });
    return () => {
      wanted = false;
    };
  }, [files, resets, about]);

  const found = typeof verdict === "string" ? null : verdict;
  const isUsable = found && !found.faults.length && (isNew || found.changes.length > 0);
  const isWaiting = useRef(false);
  isWaiting.current = Boolean(isUsable);
  useEffect(() => () => void (isWaiting.current && toast("The files that you chose were not used.")), []);

  const keep = (kept: PackedFile[], outcome: typeof verdict = null) => {
    setFiles(kept);
    setResets(null);
    setSpared([]);
    setVerdict(outcome);
  };
  const choose = async (input: HTMLInputElement) => {
    const chosen = [...(input.files ?? [])];
    if (!chosen.length) return;
    if (chosen.reduce((size, file) => size + file.size, 0) > MAX_BYTES) {
      setVerdict(failure("Content allows up to 1 MB in all."));
    } else {
      // A zip is read alone. Other files join those already chosen.
      const added = await Promise.all(chosen.map(packed));
      const stays = (file: PackedFile) =>
        !isZip(file) && !added.some((each) => isZip(each) || each.name === file.name);
      keep([...files.filter(stays), ...added]);
    }
    input.value = ""; // The same files can then be chosen again once they are mended.
  };
  const use = async () => {
    setVerdict("checking");
    const outcome = await judged(false);
    if (outcome.faults.length) setVerdict(outcome);
    else {
      keep([], "used");
      onUsed?.();
    }
  };
  return (
    <div class="stack">
      <label class="button upload-files">
        {files.length ? "Choose more files" : "Choose files, or a zip"}
        <input type="file" multiple onChange={(event) => void choose(event.currentTarget)} />
      </label>
      {files.length > 0 && (
        <ul class="chosen-files" aria-label="Chosen files">
          {files.map((file) => (
            <li key={file.name}>
              {file.name}
              <IconButton
                icon={X}
                label={`Leave out ${file.name}`}
                onClick={() => keep(files.filter((each) => each !== file))}
              />
            </li>
          ))}
        </ul>
      )}
      {files.length > 0 && children}
      {found ? (
        <Outcome verdict={found} isNew={isNew} />
      ) : (
        <p role="status">{verdict === "checking" ? "Checking…" : verdict && "The files are in use."}</p>
      )}
      {spared.length > 0 && (
        <div>
          <p>
            The options sheet has the usual values for these, so they {resets ? "would have stayed" : "stay"}:
          </p>
          <ChangeList changes={spared} />
          <label class="tick">
            <input type="checkbox" checked={resets === true} onChange={() => setResets(!resets)} />
            Use the sheet's values for these too
          </label>
        </div>
      )}
      {isUsable && (
        <button type="button" class="button primary" onClick={use}>
          {confirm}
        </button>
      )}
    </div>
  );
}

export function DownloadChoice({ download }: { download: (form: string) => void }) {
  return (
    <div class="row">
      <button type="button" class="button grow" onClick={() => download("xlsx")}>
        Download for Excel
      </button>
      <button type="button" class="button grow" onClick={() => download("csv")}>
        Download as CSV
      </button>
    </div>
  );
}
