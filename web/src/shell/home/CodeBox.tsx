import { useState } from "preact/hooks";
import { messageOf, request } from "../http";
import { LineForm } from "../parts/LineForm";
import { navigate } from "../router";

export function CodeBox() {
  const [problem, setProblem] = useState("");
  const enter = async (typed: string) => {
    const code = typed.replace(/[^\p{L}\p{N}]/gu, "").toUpperCase() || "-";
    try {
      await request(`/api/tables/${encodeURIComponent(code)}/state`);
      navigate(`/t/${code}`);
    } catch (error) {
      setProblem(messageOf(error));
    }
    return false;
  };
  return (
    <div class="code-box">
      <LineForm label="Table code" button="Join" maxLength={12} onSubmit={enter} />
      <p role="alert" class="problem-text">
        {problem}
      </p>
    </div>
  );
}
