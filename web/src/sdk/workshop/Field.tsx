import { TriangleAlert } from "lucide-preact";
import { useEffect, useId, useRef } from "preact/hooks";
import type { FormField } from "../../generated/workshop";
import { classes } from "../../ui/words";
import { useEditing } from "./editing";

const LONGEST_LINE = 60;

export function Faults({ texts, id }: { texts: string[]; id?: string }) {
  const list = useRef<HTMLDivElement>(null);
  // On a phone, the fault of the box that is being typed in may be below the screen.
  useEffect(() => {
    if (id && texts.length && document.activeElement?.matches(`[aria-describedby~="${id}"]`))
      list.current?.scrollIntoView({ block: "nearest" });
  }, [texts.join()]);
  return (
    <div ref={list} id={id} class="faults" aria-live="polite">
      {[...new Set(texts)].map((text) => (
        <p key={text}>
          <TriangleAlert aria-hidden /> {text}
        </p>
      ))}
    </div>
  );
}

export function shownValue({ choices, control, dollars }: FormField, text: string): string {
  if (control === "switch") return text === "true" ? "on" : "off";
  const amount = dollars && text.replace(/^-?/, (sign) => `${sign}$`);
  return choices.find(([value]) => value === text)?.[1] ?? (amount || text);
}

interface ControlProps {
  field: FormField;
  text: string;
  onText: (text: string) => void;
  common: { id: string; "aria-label"?: string; "aria-invalid": boolean; "aria-describedby": string };
}

/** A list with a name for each place has a box for each. */
function Places({ field, text, onText, common }: ControlProps) {
  const typed = text.split(", ");
  const change = (at: number, to: string) =>
    onText(
      field.items
        .map((_, place) => (place === at ? to.replaceAll(",", "") : (typed[place] ?? "")))
        .join(", "),
    );
  return (
    <div class="number-row">
      {field.items.map((name, place) => (
        <label key={name}>
          {name}
          <input
            {...common}
            id={place ? undefined : common.id}
            aria-label={`${field.label}, ${name}`}
            inputMode="numeric"
            value={typed[place] ?? ""}
            onInput={(event) => change(place, event.currentTarget.value)}
          />
        </label>
      ))}
    </div>
  );
}

function Control(props: ControlProps) {
  const { field, text, onText, common } = props;
  const { control, choices, low, high } = field;
  if (field.items.length) return <Places {...props} />;
  if (control === "switch") {
    const toggle = () => onText(`${text !== "true"}`);
    return <input {...common} type="checkbox" checked={text === "true"} onChange={toggle} />;
  }
  if (control === "choice") {
    const all = choices.some(([value]) => value === text) ? choices : [[text, text || "Choose"], ...choices];
    return (
      <select {...common} value={text} onChange={(event) => onText(event.currentTarget.value)}>
        {all.map(([value, name]) => (
          <option key={value} value={value}>
            {name}
          </option>
        ))}
      </select>
    );
  }
  if (control === "text" && (high ?? 0) > LONGEST_LINE)
    return (
      <textarea {...common} rows={3} value={text} onInput={(event) => onText(event.currentTarget.value)} />
    );
  const count = (event: KeyboardEvent) => {
    const step = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (control !== "number" || !step || !/^-?\d+$/.test(text)) return;
    event.preventDefault();
    onText(`${Math.min(high ?? Infinity, Math.max(low ?? -Infinity, Number(text) + step))}`);
  };
  // A phone's number pad has no minus sign.
  const inputMode = control === "number" && low !== null && low >= 0 ? "numeric" : undefined;
  return (
    <input
      {...common}
      type="text"
      autocomplete="off"
      inputMode={inputMode}
      value={text}
      onKeyDown={count}
      onInput={(event) => onText(event.currentTarget.value)}
    />
  );
}

interface FieldProps {
  /** Its key in the draft. */
  at: string;
  field: FormField;
  /** In a table, a box is known by its row's name too, and its row shows its faults. */
  inRow?: { name: string; faultsId: string };
  /** Whether to say what it means. */
  explained?: boolean;
  /** Makes any other edits that go with this one. */
  onText?: (text: string) => void;
}

/** One box of a draft, with its fault and its usual value. Whatever is typed is kept, right or wrong. */
export function Field({ at, field, inRow, explained, onText }: FieldProps) {
  const { draft, usual, faults, edit } = useEditing();
  const id = useId();
  const [text, was] = [draft[at] ?? "", usual[at]];
  const texts = faults.filter(({ key }) => key === at).map((fault) => fault.text);
  const isChanged = was !== undefined && was !== text;
  // A built-in name such as `tax_rebate` is shown as players see it, and is stored as it always was.
  const spelled = field.control === "text" && /^[a-z_]+$/.test(was ?? "") ? was?.replaceAll("_", " ") : was;
  const wasShown = shownValue(field, spelled ?? "");
  const type = (typed: string) => edit({ [at]: typed === spelled ? (was ?? typed) : typed }, at);
  const common = {
    id,
    "aria-label": inRow && `${inRow.name}: ${field.label}`,
    "aria-invalid": texts.length > 0,
    "aria-describedby": `${id}-about ${inRow?.faultsId ?? `${id}-faults`}`,
  };
  return (
    <div
      class={classes(
        "field",
        `is-${field.control}`,
        isChanged && "changed",
        field.items.length > 0 && "places",
      )}
      data-key={at}
    >
      <label for={id}>{field.label}</label>
      <div class={classes("control", field.dollars && "dollars")}>
        <Control {...{ field, common }} text={isChanged ? text : (spelled ?? text)} onText={onText ?? type} />
      </div>
      <small id={`${id}-about`}>
        {explained && field.meaning}{" "}
        {isChanged && was && wasShown.length < LONGEST_LINE && <b>Usually {wasShown}</b>}
      </small>
      {!inRow && <Faults id={`${id}-faults`} texts={texts} />}
    </div>
  );
}
