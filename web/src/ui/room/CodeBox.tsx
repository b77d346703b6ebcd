import { useState } from "preact/hooks";
import type { Summary } from "../../generated/server";
import { messageOf, request } from "../browser/http";
import { navigate } from "../browser/router";
import { LineForm } from "../parts/LineForm";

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
