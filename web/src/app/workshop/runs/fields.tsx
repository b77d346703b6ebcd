import { Plus, X } from "lucide-preact";
import type { Knob, RunChoices } from "../../../generated/workshop";
import { IconButton } from "../../../ui/parts/IconButton";
import { listing } from "../../../ui/words";
import { attempt, type Form, type Range, rangeAround, SHARE_GOALS, variedBy } from "./form";

const VALUES_SPELLED = 8;

export interface FieldsProps {
  form: Form;
  choices: RunChoices;
  change: (changes: Partial<Form>) => void;
}

interface NumberBoxProps {
  label: string;
  value: string;
  placeholder?: string;
  /** A phone's keypad for numbers has no minus sign. */
  mayBeNegative?: boolean;
  onInput: (text: string) => void;
}

export function NumberBox({ label, value, placeholder, mayBeNegative, onInput }: NumberBoxProps) {
  return (
    <label class="number-box">
      <span>{label}</span>
      <input
        inputMode={mayBeNegative ? "text" : "numeric"}
        autocomplete="off"
        value={value}
        placeholder={placeholder}
        onInput={(event) => onInput(event.currentTarget.value)}
      />
    </label>
  );
}

const wordsFor = (knob: Knob, value: Knob["present"]) =>
  knob.choices.find(([each]) => each === value)?.[1] ?? String(value);

function KnobChoice(props: { knobs: Knob[]; name: string; onPick: (knob: Knob) => void }) {
  const { knobs, name, onPick } = props;
  const pick = (picked: string) => {
    const knob = knobs.find((each) => each.name === picked);
    if (knob) onPick(knob);
  };
  return (
    <label class="choice grow">
      <span>Setting to vary</span>
      <select value={name} onChange={(event) => pick(event.currentTarget.value)}>
        <option value="" disabled>
          Choose one…
        </option>
        {[...new Set(knobs.map(({ group }) => group))].map((group) => (
          <optgroup key={group} label={group}>
            {knobs
              .filter((knob) => knob.group === group)
              .map((knob) => (
                <option key={knob.name} value={knob.name}>
                  {knob.words} (now {wordsFor(knob, knob.present)})
                </option>
              ))}
          </optgroup>
        ))}
      </select>
    </label>
  );
}

function RangeBoxes(props: { range: Range; choices: RunChoices; onChange: (range: Range) => void }) {
  const { range, choices, onChange } = props;
  const knob = choices.knobs.find(({ name }) => name === range.name);
  if (!knob) return null;
  const { value, problem } = attempt(() => variedBy(range, choices));
  const values = value?.values.map((each) => wordsFor(knob, each)) ?? [];
  const box = (label: string, part: "from" | "to" | "step") => (
    <NumberBox
      label={label}
      value={range[part]}
      mayBeNegative={part !== "step" && (knob.low ?? Number(knob.present) - 1) < 0}
      onInput={(text) => onChange({ ...range, [part]: text })}
    />
  );
  return (
    <>
      {!knob.choices.length && (
        <div class="range-boxes">
          {box("From", "from")}
          {box("To", "to")}
          {box("In steps of", "step")}
        </div>
      )}
      <p class={problem ? "problem-text" : "muted"} aria-live="polite">
        {problem ??
          (values.length > VALUES_SPELLED
            ? `Tries ${values.length} values: ${values.slice(0, 3).join(", ")} and so on, up to ${values.at(-1)}.`
            : `Tries ${listing(values)}.`)}
      </p>
    </>
  );
}

const UNCHOSEN: Range = { name: "", from: "", to: "", step: "1" };

export function VariedFields({ form, choices, change }: FieldsProps) {
  const all = form.ranges.length ? form.ranges : [UNCHOSEN];
  const tunes = form.kind === "tune";
  const put = (at: number, range: Range) =>
    change({ ranges: all.map((each, place) => (place === at ? range : each)) });
  return (
    <>
      {all.slice(0, tunes ? undefined : 1).map((range, at) => (
        <div key={at} class="varied stack">
          <div class="row nowrap">
            <KnobChoice
              knobs={choices.knobs}
              name={range.name}
              onPick={(knob) => put(at, rangeAround(knob))}
            />
            {tunes && all.length > 1 && (
              <IconButton
                icon={X}
                label={`Remove setting ${at + 1}`}
                onClick={() => change({ ranges: all.filter((_, place) => place !== at) })}
              />
            )}
          </div>
          <RangeBoxes range={range} choices={choices} onChange={(changed) => put(at, changed)} />
        </div>
      ))}
      {tunes && all.length < choices.limits.varied && all.every(({ name }) => name) && (
        <button type="button" class="button" onClick={() => change({ ranges: [...all, UNCHOSEN] })}>
          <Plus aria-hidden /> Vary another setting
        </button>
      )}
    </>
  );
}

/** Each has its name, the words before its percentage, and the usual percentage for a number of seats. */
const GOALS = {
  fair: ["Every seat has a fair chance", "Points from an equal share, at most", () => 4],
  draws: ["Few games are drawn", "Percent drawn, at most", () => 10],
  open: [
    "It stays open to the end",
    "Percent won by the halfway leader, at most",
    (seats) => 40 + 60 / seats,
  ],
  skill: ["Skill beats luck", "Percent won against random bots, at least", (seats) => 50 + 50 / seats],
  moves: ["Every kind of move pays", "Percent won by a bot that skips one, at most", (seats) => 80 / seats],
} satisfies Record<string, [string, string, (seats: number) => number]>;

function Tick(props: { label: string; checked: boolean; onChange: (checked: boolean) => void }) {
  return (
    <label class="tick">
      <input
        type="checkbox"
        checked={props.checked}
        onChange={(event) => props.onChange(event.currentTarget.checked)}
      />
      {props.label}
    </label>
  );
}

export function ProbesField({ form, change }: FieldsProps) {
  return (
    <Tick
      label="Also test whether each kind of move is worth making"
      checked={form.probes}
      onChange={(probes) => change({ probes })}
    />
  );
}

export function GoalFields({ form, choices, change }: FieldsProps) {
  const { goals, length } = form;
  return (
    <fieldset class="goals">
      <legend>Goals</legend>
      {SHARE_GOALS.filter((name) => name !== "moves" || choices.names_its_moves).map((name) => {
        const [title, label, usual] = GOALS[name];
        const set = (text: string | undefined) => change({ goals: { ...goals, [name]: text } });
        const text = goals[name];
        return (
          <div key={name}>
            <Tick label={title} checked={text !== undefined} onChange={(on) => set(on ? "" : undefined)} />
            {text !== undefined && (
              <NumberBox
                label={label}
                value={text}
                placeholder={String(Math.round(usual(form.seats)))}
                onInput={set}
              />
            )}
          </div>
        );
      })}
      <div>
        <Tick
          label="It is the right length"
          checked={length !== null}
          onChange={(on) => change({ length: on ? ["", ""] : null })}
        />
        {length && (
          <>
            <NumberBox
              label={`Fewest ${choices.unit}s`}
              value={length[0]}
              onInput={(text) => change({ length: [text, length[1]] })}
            />
            <NumberBox
              label={`Most ${choices.unit}s`}
              value={length[1]}
              onInput={(text) => change({ length: [length[0], text] })}
            />
          </>
        )}
      </div>
    </fieldset>
  );
}
