import { useState } from "preact/hooks";
import type { GameInfo, OptionInfo } from "../../generated/server";
import { Choice } from "../parts/Choice";

interface FieldProps {
  option: OptionInfo;
  seats: string[];
  value: unknown;
  onChange: (value: unknown) => void;
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text; // The server then says what the option allows.
  }
}

/** A list of numbers is typed with commas or spaces between them. */
function typedNumbers(text: string, usual: unknown): unknown {
  const number = (word: string) => (/^[-+]?\d+$/.test(word) ? Number(word) : word);
  return Array.isArray(usual)
    ? text
        .split(/[\s,;]+/)
        .filter(Boolean)
        .map(number)
    : number(text.trim());
}

const spelled = (numbers: unknown) => [numbers ?? []].flat().join(", ");

function NumberFields({ option, value, onChange }: FieldProps) {
  const [initial] = useState((value ?? {}) as Record<string, unknown>);
  const change = (name: string, text: string) => {
    const { [name]: _, ...others } = (value ?? {}) as Record<string, unknown>;
    onChange(text.trim() ? { ...others, [name]: typedNumbers(text, option.numbers[name]) } : others);
  };
  return (
    <details>
      <summary>{option.title}</summary>
      {Object.entries(option.numbers).map(([name, usual]) => (
        <label key={name} class="choice number">
          <span>{name.replaceAll(".", " › ").replaceAll("_", " ")}</span>
          <input
            placeholder={spelled(usual)}
            defaultValue={spelled(initial[name])}
            onInput={(event) => change(name, event.currentTarget.value)}
          />
        </label>
      ))}
    </details>
  );
}

function NumberRow({ option: { title, items, low, high }, value, onChange }: FieldProps) {
  const [typed, setTyped] = useState((value as number[]).map(String));
  const change = (at: number, text: string) => {
    const texts = typed.map((each, index) => (index === at ? text : each));
    setTyped(texts);
    onChange(texts.map(Number));
  };
  return (
    <fieldset class="number-row">
      <legend>{title}</legend>
      {items.map((name, index) => (
        <label key={name}>
          {name}
          <input
            required
            type="number"
            min={low ?? undefined}
            max={high ?? undefined}
            value={typed[index]}
            onInput={(event) => change(index, event.currentTarget.value)}
          />
        </label>
      ))}
    </fieldset>
  );
}

function Field({ option, seats, value, onChange }: FieldProps) {
  const [typed, setTyped] = useState(JSON.stringify(value));
  if (option.control === "seat") {
    const named = seats.map((name, seat) => [seat, name] as const);
    return (
      <Choice<unknown>
        label={option.title}
        value={value}
        options={[[null, "By chance"], ...named]}
        onChange={onChange}
      />
    );
  }
  if (option.control === "choice") {
    const choices = Object.entries(option.choices);
    return <Choice<unknown> label={option.title} value={value} options={choices} onChange={onChange} />;
  }
  if (option.control === "numbers") return <NumberFields {...{ option, seats, value, onChange }} />;
  if (option.control === "number_row") return <NumberRow {...{ option, seats, value, onChange }} />;
  if (option.control === "labels" || option.control === "texts") {
    const chosen = (value ?? {}) as Record<string, string>;
    const rename = (id: string, name: string) =>
      onChange(
        Object.fromEntries(Object.entries({ ...chosen, [id]: name }).filter(([, each]) => each.trim())),
      );
    return (
      <details>
        <summary>{option.title}</summary>
        <div class="labels">
          {Object.entries(option.labels).map(([id, usual]) => (
            <input
              key={id}
              aria-label={option.control === "labels" ? `Name for ${usual}` : `${option.title}, ${id}`}
              placeholder={option.control === "labels" ? usual : `${id}: ${usual}`}
              value={chosen[id] ?? ""}
              onInput={(event) => rename(id, event.currentTarget.value)}
            />
          ))}
        </div>
      </details>
    );
  }
  const type = (text: string) => {
    setTyped(text);
    onChange(parsed(text));
  };
  const { control, title, low, high } = option;
  if (control === "switch") {
    return (
      <label class="choice">
        <span>{title}</span>
        <input
          type="checkbox"
          checked={value === true}
          onChange={(event) => onChange(event.currentTarget.checked)}
        />
      </label>
    );
  }
  const range =
    control === "number" ? { type: "number" as const, min: low ?? undefined, max: high ?? undefined } : {};
  return (
    <label class="choice">
      <span>{title}</span>
      <input required {...range} value={typed} onInput={(event) => type(event.currentTarget.value)} />
    </label>
  );
}

interface OptionsFormProps {
  info: GameInfo;
  seats: string[];
  initial: Record<string, unknown>;
  save: (options: Record<string, unknown>) => Promise<boolean>;
  onDone: () => void;
}

export function OptionsForm({ info, seats, initial, onDone, ...props }: OptionsFormProps) {
  const [options, setOptions] = useState(initial);
  const { content } = initial;
  // Custom content has numbers of its own, which this device is not told.
  const shown = info.options.filter(
    ({ control }) => control !== "content" && !(content && control === "numbers"),
  );
  const save = async (chosen: Record<string, unknown>) => {
    if (await props.save(chosen)) onDone();
  };
  const submit = (event: Event) => {
    event.preventDefault();
    void save(options);
  };
  return (
    <form class="stack" onSubmit={submit}>
      <button type="button" class="button" onClick={() => save(content ? { content } : {})}>
        Reset to the game as written
      </button>
      {shown.map((option) => (
        <div key={option.name} class="option">
          <Field
            option={option}
            seats={seats}
            value={option.name in options ? options[option.name] : option.default}
            onChange={(value) => setOptions({ ...options, [option.name]: value })}
          />
          <p class="muted">{option.description}</p>
        </div>
      ))}
      <button type="submit" class="button primary pinned">
        Save
      </button>
    </form>
  );
}
