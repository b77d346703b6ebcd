/** The register: who counts as present, and which guest is which listed student. */
import { useState } from "preact/hooks";
import type { Attendance as Line, Student } from "../../generated/classroom";
import { Choice } from "../../ui/parts/Choice";
import { ConfirmButton, DialogButton } from "../../ui/parts/Dialog";
import { LineForm } from "../../ui/parts/LineForm";
import { counted } from "../../ui/words";
import { useLesson } from "../context";
import { useWatching } from "../viewing";

const clock = new Intl.DateTimeFormat(undefined, { timeStyle: "short" });
const FILTERS = {
  Everyone: () => true,
  Absent: (line: Line) => !line.present,
  Present: (line: Line) => line.present,
  "Not on the list": (line: Line) => !line.on_list,
};
type Filter = keyof typeof FILTERS;

const plain = (text: string) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
const studentOf = ({ name, id }: Line): Student => ({ name, id });
const labelOf = ({ name, id }: Line) => (id ? `${name}, ${id}` : name);
const keyOf = (line: Line) => (line.on_list || line.person === null ? labelOf(line) : line.person);

function story({ person, joined_at, present, marked, on_list }: Line, hasList: boolean): string {
  const parts = [
    hasList && !on_list && "not on the list",
    person !== null && `joined${joined_at === null ? "" : ` at ${clock.format(joined_at * 1000)}`}`,
    marked ? `marked ${present ? "present" : "absent"} by you` : person !== null && !present && "not let in",
  ];
  return parts.filter(Boolean).join(", ");
}

function LinkForm({ person, lines, onDone }: { person: number; lines: Line[]; onDone: () => void }) {
  const { send } = useLesson();
  const [chosen, choose] = useState<string | null>(null);
  const free = new Map(
    lines.filter((line) => line.on_list && line.person === null).map((line) => [labelOf(line), line]),
  );
  const line = free.get(chosen ?? "");
  const link = async () => {
    if (line && (await send({ type: "link_student", person, student: studentOf(line) }))) onDone();
  };
  return (
    <>
      <Choice<string | null>
        label="On the list as"
        value={line ? chosen : null}
        options={[[null, "Choose a student"], ...[...free.keys()].map((label) => [label, label] as const)]}
        onChange={choose}
      />
      <button type="button" class="button primary" disabled={!line} onClick={link}>
        Link
      </button>
    </>
  );
}

function Entry({ line, lines, hasList }: { line: Line; lines: Line[]; hasList: boolean }) {
  const { send } = useLesson();
  const { name, id, person, present, on_list } = line;
  const who = on_list || person === null ? studentOf(line) : person;
  // The tick shows at once, and goes back if the server refuses it.
  const [wanted, want] = useState<boolean | null>(null);
  const mark = async (isPresent: boolean) => {
    want(isPresent);
    await send({ type: "mark_attendance", who, present: isPresent });
    want(null);
  };
  return (
    <li class="row nowrap">
      <label class="tick grow">
        <input
          type="checkbox"
          checked={wanted ?? present}
          onChange={(event) => mark(event.currentTarget.checked)}
        />
        <span>
          {name} <span class="muted">{id}</span>
          <small class="muted">{story(line, hasList)}</small>
        </span>
      </label>
      {hasList && person !== null && !on_list && (
        <DialogButton label="Link" name={`Link ${name}`} title={`Who is ${name}?`}>
          {(close) => <LinkForm person={person} lines={lines} onDone={close} />}
        </DialogButton>
      )}
      {person !== null && on_list && (
        <ConfirmButton
          label="Unlink"
          class="button quiet"
          warning={`The phone that joined as ${name} keeps its region, but counts as a guest's.`}
          onConfirm={() => send({ type: "link_student", person, student: null })}
        />
      )}
    </li>
  );
}

export function presentInWords(listed: number, listedPresent: number, others: number): string {
  if (!listed) return `${others} present.`;
  return `${listedPresent} of ${listed} present${others ? `, and ${others} not on the list` : ""}.`;
}

export function Attendance() {
  const { snapshot, send } = useLesson();
  const [sought, seek] = useState("");
  const [filter, setFilter] = useState<Filter>("Everyone");
  // A line that she has just ticked stays in view, so that the next one does not slide under her finger.
  const [kept] = useState(new Set<string | number>());
  useWatching("attendance");
  if (!snapshot.console?.attendance) return null;
  const { attendance: lines, listed, listed_present, others_present } = snapshot.console;
  const words = plain(sought).split(/[\s,]+/);
  for (const line of lines.filter(FILTERS[filter])) kept.add(keyOf(line));
  const shown = lines.filter(
    (line) => kept.has(keyOf(line)) && words.every((word) => plain(labelOf(line)).includes(word)),
  );
  const unmarked = lines.filter((line) => line.on_list && !line.present && !line.marked).length;
  return (
    <>
      <div class="row">
        <p class="grow sentence" role="status">
          {presentInWords(listed, listed_present, others_present)}
        </p>
        {unmarked > 0 && (
          <ConfirmButton
            label="Mark the rest present"
            class="button"
            warning={`${counted(unmarked, "student")} on the list will count as present. You can then untick those who are away.`}
            onConfirm={() => send({ type: "mark_all_present" })}
          />
        )}
      </div>
      <div class="row">
        <label class="choice">
          <span>Find</span>
          <input
            class="grow"
            type="search"
            value={sought}
            onInput={(event) => seek(event.currentTarget.value)}
          />
        </label>
        <Choice<Filter>
          label="Show"
          value={filter}
          options={(Object.keys(FILTERS) as Filter[]).map((each) => [each, each] as const)}
          onChange={(chosen) => {
            kept.clear();
            setFilter(chosen);
          }}
        />
      </div>
      <ul class="register" aria-label="Register">
        {shown.map((line) => (
          <Entry key={keyOf(line)} line={line} lines={lines} hasList={listed > 0} />
        ))}
        {!shown.length && <li class="muted">Nobody to show.</li>}
      </ul>
      <LineForm
        label="Someone without a phone, by id or name"
        button="Mark present"
        maxLength={100}
        onSubmit={(who) => send({ type: "add_present", who })}
      />
    </>
  );
}
