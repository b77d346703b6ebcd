import { useState } from "preact/hooks";
import { useFetched } from "../http";
import { Message } from "../parts/Message";
import { Replay } from "./Replay";

export function TableReplay({ code, number }: { code: string; number: number }) {
  const { value, error } = useFetched<object>(`/api/tables/${code}/record?number=${number}`);
  if (!value) return <Message title={error ? "No replay here" : "Opening the record…"}>{error}</Message>;
  return <Replay record={JSON.stringify(value)} />;
}

export function ReplayFile() {
  const [file, setFile] = useState<File | undefined>();
  const [problem, setProblem] = useState("");
  const refuse = (message: string) => {
    setProblem(message);
    setFile(undefined);
  };
  if (file) return <Replay record={file} onUnreadable={refuse} />;
  return (
    <Message title="Open a record">
      <label class="stack">
        Choose a record that was downloaded from a finished game.
        <input
          type="file"
          accept=".json,application/json"
          onChange={(event) => setFile(event.currentTarget.files?.[0])}
        />
      </label>
      <p role="alert" class="problem-text">
        {problem}
      </p>
    </Message>
  );
}
