import { useState } from "preact/hooks";
import { navigate } from "../../ui/browser/router";
import { later } from "../../ui/parts/later";
import { Message } from "../../ui/parts/Message";
import { GameUnderWay } from "./GameUnderWay";
import { Replay } from "./Replay";

const Review = later(async () => (await import("../review/Review")).Review);

export function TableReplay({ code, number, reviews }: { code: string; number: number; reviews: boolean }) {
  const [problem, setProblem] = useState("");
  if (problem) return <Message title={`No ${reviews ? "review" : "replay"} here`}>{problem}</Message>;
  return (
    <div class="table-page">
      <GameUnderWay code={code} />
      {reviews ? (
        <Review source={{ code, number }} onUnreadable={setProblem} />
      ) : (
        <Replay
          source={{ code, number }}
          onUnreadable={setProblem}
          onReview={() => navigate(`/t/${code}/review/${number}`)}
        />
      )}
    </div>
  );
}

export function RecordReplay({
  record,
  onUnreadable,
}: {
  record: File;
  onUnreadable: (why: string) => void;
}) {
  const [reviews, setReviews] = useState(false);
  if (reviews) return <Review source={{ record }} onUnreadable={onUnreadable} />;
  return <Replay source={{ record }} onUnreadable={onUnreadable} onReview={() => setReviews(true)} />;
}

export function ReplayFile() {
  const [file, setFile] = useState<File | undefined>();
  const [problem, setProblem] = useState("");
  const refuse = (message: string) => {
    setProblem(message);
    setFile(undefined);
  };
  if (file) return <RecordReplay record={file} onUnreadable={refuse} />;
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
