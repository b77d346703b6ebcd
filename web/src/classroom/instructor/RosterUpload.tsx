import { useState } from "preact/hooks";
import type { Student } from "../../generated/classroom";
import { messageOf, request } from "../../ui/browser/http";
import { counted } from "../../ui/words";
import { useLesson } from "../context";

export function StudentList({ students }: { students: Student[] }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <ul class="roster" tabIndex={0} aria-label="Students">
      {students.map(({ name, id }, index) => (
        <li key={index}>
          {name} <span class="muted">{id}</span>
        </li>
      ))}
    </ul>
  );
}

const ENCODINGS = {
  "": "Detect it",
  "utf-8": "UTF-8",
  "windows-1252": "Western (Windows-1252)",
  "mac-roman": "Western (Mac Roman)",
  "windows-1250": "Central European (Windows-1250)",
  "windows-1251": "Cyrillic (Windows-1251)",
};

interface Preview {
  students: Student[];
  notes: string[];
}

export function RosterUpload({ onDone }: { onDone: () => void }) {
  const { snapshot, hostToken } = useLesson();
  const [chosen, setChosen] = useState<{ file?: File; encoding: string }>({ encoding: "" });
  const [preview, setPreview] = useState<Preview | null>(null);
  const [problem, setProblem] = useState("");
  const upload = async (file: File | undefined, encoding: string, keep: boolean) => {
    if (!file) return;
    setChosen({ file, encoding });
    try {
      const path = `/client/classes/${snapshot.code}/roster?keep=${keep}&encoding=${encoding}`;
      setPreview(await request<Preview>(path, { body: file, token: hostToken }));
      setProblem("");
      if (keep) onDone();
    } catch (error) {
      setPreview(null);
      setProblem(messageOf(error));
    }
  };
  return (
    <>
      <label class="stack">
        Choose a CSV, TSV, text or xlsx file, as your learning platform exports it. Students never see it.
        <input type="file" onChange={(event) => upload(event.currentTarget.files?.[0], "", false)} />
      </label>
      <p role="alert" class="problem-text">
        {problem}
      </p>
      {preview?.notes.map((note) => (
        <p key={note} role="status" class="notice">
          {note} If the names look wrong, choose another encoding.
        </p>
      ))}
      {(problem || chosen.encoding || preview?.notes[0]) && (
        <label class="stack">
          Encoding
          <select
            value={chosen.encoding}
            onChange={(event) => upload(chosen.file, event.currentTarget.value, false)}
          >
            {Object.entries(ENCODINGS).map(([name, title]) => (
              <option key={name} value={name}>
                {title}
              </option>
            ))}
          </select>
        </label>
      )}
      {preview && (
        <>
          <StudentList students={preview.students} />
          <button
            type="button"
            class="button primary"
            onClick={() => upload(chosen.file, chosen.encoding, true)}
          >
            Use {counted(preview.students.length, "student")}
          </button>
        </>
      )}
    </>
  );
}
