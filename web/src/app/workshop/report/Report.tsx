/** A report from the lab. The server words the findings and draws the figures. */
import "../../../../../src/parley/lab/report/templates/figures.css";
import "./report.css";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { ShownFinding, ShownReport } from "../../../generated/workshop";

const TAGS = { signal: "Clear", noise: "Noise", fact: "Seen" };

function Figures({ html }: { html: string }) {
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!holder.current) return;
    holder.current.innerHTML = html;
    // The page's security policy forbids styles in markup, but lets a script set them.
    for (const mark of holder.current.querySelectorAll<HTMLElement>("[data-style]")) {
      mark.style.cssText = mark.dataset.style ?? "";
    }
  }, [html]);
  return <div ref={holder} />;
}

interface ReportProps {
  report: ShownReport;
  heading?: string;
  afterFinding?: (finding: ShownFinding) => ComponentChildren;
  /** They go between the findings and the figures. */
  children?: ComponentChildren;
}

export function Report({ report, heading = "Findings", afterFinding, children }: ReportProps) {
  return (
    <div class="lab-report">
      <section aria-label={heading}>
        <h2>{heading}</h2>
        <p class="note">{report.setting}.</p>
        <ul class="findings">
          {report.findings.map((finding) => (
            <li key={finding.text} class={finding.tone}>
              <span class="tag">{TAGS[finding.tone]}</span>
              <span>
                {finding.text} {afterFinding?.(finding)}
              </span>
            </li>
          ))}
        </ul>
        {report.caveat && <p class="notice">{report.caveat}</p>}
      </section>
      {children}
      <Figures html={report.figures} />
      {report.method && (
        <details>
          <summary>How to read these figures</summary>
          <p class="note">{report.method}</p>
        </details>
      )}
    </div>
  );
}
