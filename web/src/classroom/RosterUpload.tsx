import { useState } from "preact/hooks";
import type { Student } from "../generated/classroom";
import { messageOf, request } from "../ui/browser/http";
import { counted } from "../ui/words";
import { useLesson } from "./context";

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

export function RosterUpload({ onDone }: { onDone: () => void }) {
  const { snapshot, hostToken } = useLesson();
  const [preview, setPreview] = useState<{ file: File; students: Student[] } | null>(null);
  const [problem, setProblem] = useState("");
  const upload = async (file: File | undefined, keep: boolean) => {
    if (!file) return;
    try {
      const students = await request<Student[]>(`/client/classes/${snapshot.code}/roster?keep=${keep}`, {
        body: file,
        token: hostToken,
      });
      setProblem("");
      setPreview({ file, students });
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
        <input type="file" onChange={(event) => upload(event.currentTarget.files?.[0], false)} />
      </label>
      <p role="alert" class="problem-text">
        {problem}
      </p>
      {preview && (
        <>
          <StudentList students={preview.students} />
          <button type="button" class="button primary" onClick={() => upload(preview.file, true)}>
            Use {counted(preview.students.length, "student")}
          </button>
        </>
      )}
    </>
  );
}
