import { useState } from "preact/hooks";
import { messageOf, request } from "../../ui/browser/http";
import { toast } from "../../ui/parts/Toasts";
import { counted } from "../../ui/words";
import { useLesson } from "../context";
import { ChoiceFields } from "./roster/ChoiceFields";
import { LineTable } from "./roster/LineTable";
import { type Choices, rosterPath, useReading, withLine } from "./roster/reading";
import "./roster/roster.css";

/** This is well past what the server takes, so it still refuses a larger file, and a film is never loaded. */
const MOST_BYTES_SENT = 4 * 2 ** 20;

export function RosterUpload({ onDone }: { onDone: () => void }) {
  const { snapshot, hostToken } = useLesson();
  const [pasted, setPasted] = useState("");
  const [file, setFile] = useState<{ name: string; bytes: Blob } | null>(null);
  const [choices, setChoices] = useState<Choices>({});
  const list = file?.bytes ?? (pasted.trim() ? pasted : null);
  const { reading, error, isCurrent } = useReading(list, choices);
  const students = reading?.lines.filter((line) => line.student).length ?? 0;
  const problem = error ?? reading?.problem?.text;

  const pick = async (input: HTMLInputElement) => {
    const picked = input.files?.[0];
    if (!picked) return;
    try {
      // The bytes are copied, so that the list she stores is the one she saw, even if the file changes.
      setFile({ name: picked.name, bytes: new Blob([await picked.slice(0, MOST_BYTES_SENT).arrayBuffer()]) });
      setChoices({});
    } catch {
      toast(`${picked.name} cannot be opened.`);
    }
    input.value = "";
  };
  const paste = (text: string) => {
    setPasted(text);
    setChoices({});
  };
  const store = () =>
    request(`${rosterPath(snapshot.code, choices)}&keep=true`, { body: list ?? "", token: hostToken }).then(
      onDone,
      (refusal) => toast(messageOf(refusal)),
    );

  return (
    <div class="stack roster-upload">
      {!file && <p class="muted">Use the file that your learning platform exports. Students never see it.</p>}
      <div class="row">
        {file && <strong class="grow clipped">{file.name}</strong>}
        <label class="button">
          {file ? "Choose another file" : "Choose a CSV, xlsx or text file"}
          <input type="file" class="unseen" onChange={(event) => pick(event.currentTarget)} />
        </label>
        {file && (
          <button
            type="button"
            class="button quiet"
            onClick={() => {
              setFile(null);
              setChoices({});
            }}
          >
            Paste names
          </button>
        )}
      </div>
      {!file && (
        <label class="roster-field">
          <span>Or paste names, one on each line</span>
          <textarea rows={4} value={pasted} onInput={(event) => paste(event.currentTarget.value)} />
        </label>
      )}
      {list !== null && (
        <ChoiceFields reading={reading} choices={choices} isFile={file !== null} onChange={setChoices} />
      )}
      <div role="status" class="roster-notes">
        {reading?.notes.map(({ topic, text }) => (
          <p key={text}>
            {text} {topic === "encoding" && "If the names look wrong, choose another encoding."}
          </p>
        ))}
      </div>
      {reading && (
        <LineTable
          reading={reading}
          choices={choices}
          onTick={(line, isWanted) => setChoices(withLine(choices, line, isWanted))}
        />
      )}
      {list !== null && (
        <footer class="row">
          <p role="alert" class="problem-text">
            {reading?.name_columns.length === 0 && !error
              ? "Choose the column that holds the names."
              : problem}
          </p>
          <button type="button" class="button primary" disabled={!isCurrent || !!problem} onClick={store}>
            {students && !problem ? `Use ${counted(students, "student")}` : "Use the list"}
          </button>
        </footer>
      )}
    </div>
  );
}
