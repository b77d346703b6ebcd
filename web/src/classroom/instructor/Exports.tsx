import { Download } from "lucide-preact";
import { useState } from "preact/hooks";
import type { ClassSnapshot } from "../../generated/classroom";
import { download } from "../../ui/browser/http";
import { Choice } from "../../ui/parts/Choice";
import { Dialog } from "../../ui/parts/Dialog";
import { useLesson } from "../context";

type Disclosure = ClassSnapshot["disclosure"];

const SHEETS = [
  ["decisions", "Decisions: one row for each region and turn. It names no student."],
  ["participation", "Participation: who was present, and when each joined. It names no region."],
];

export function Exports() {
  const { snapshot, hostToken } = useLesson();
  return SHEETS.map(([name, text]) => (
    <div key={name} class="row">
      <p class="grow sentence">{text}</p>
      {["csv", "xlsx"].map((form) => (
        <button
          key={form}
          type="button"
          class="button"
          aria-label={`${name} as ${form}`}
          onClick={() =>
            download(
              `/client/classes/${snapshot.code}/export/${name}.${form}?minutes_east=${-new Date().getTimezoneOffset()}`,
              hostToken,
            )
          }
        >
          <Download aria-hidden /> {form}
        </button>
      ))}
    </div>
  ));
}

export function DisclosureChoice() {
  const { snapshot, send } = useLesson();
  const [asked, ask] = useState<Disclosure | null>(null);
  const disclose = (disclosure: Disclosure) => {
    ask(null);
    void send({ type: "debrief", disclosure });
  };
  return (
    <>
      <Choice<Disclosure>
        label="The room sees"
        value={asked ?? snapshot.disclosure}
        options={[
          ["totals", "Island totals and unnamed scores"],
          ["scores", "Each region's score"],
          ["spending", "Each region's score and spending"],
        ]}
        onChange={(disclosure) => (disclosure === "totals" ? disclose(disclosure) : ask(disclosure))}
      />
      {asked && (
        <Dialog title="Name the regions?" onClose={() => ask(null)}>
          <p>The students were promised secrecy, and even scores can expose a free rider. Ask them first.</p>
          <button type="button" class="button danger" onClick={() => disclose(asked)}>
            Show it to everyone
          </button>
        </Dialog>
      )}
    </>
  );
}
