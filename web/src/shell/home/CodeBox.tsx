import { useState } from "preact/hooks";
import type { Summary } from "../../generated/shell";
import { messageOf, request } from "../http";
import { LineForm } from "../parts/LineForm";
import { navigate } from "../router";

export function CodeBox() {
  const [problem, setProblem] = useState("");
  const enter = async (typed: string) => {
    const code = typed.replace(/[^\p{L}\p{N}]/gu, "").toUpperCase() || "-";
    try {
      const { kind } = await request<Summary>(`/client/codes/${encodeURIComponent(code)}`);
      navigate(`/${kind === "table" ? "t" : "c"}/${code}`);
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
