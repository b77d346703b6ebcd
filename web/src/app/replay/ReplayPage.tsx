import { useState } from "preact/hooks";
import { Message } from "../../ui/parts/Message";
import { GameUnderWay } from "./GameUnderWay";
import { Replay } from "./Replay";

export function TableReplay({ code, number }: { code: string; number: number }) {
  const [problem, setProblem] = useState("");
  if (problem) return <Message title="No replay here">{problem}</Message>;
  return (
    <div class="table-page">
      <GameUnderWay code={code} />
      <Replay path={`/client/tables/${code}/replay/${number}`} onUnreadable={setProblem} />
    </div>
  );
}

export function ReplayFile() {
  const [file, setFile] = useState<File | undefined>();
  const [problem, setProblem] = useState("");
  const refuse = (message: string) => {
    setProblem(message);
    setFile(undefined);
  };
  if (file) return <Replay path="/client/replay" record={file} onUnreadable={refuse} />;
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
