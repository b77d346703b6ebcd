import { ArrowUp, Plus, X } from "lucide-preact";
import type { Card } from "../../../generated/pride";
import { IconButton } from "../../../sdk";
import { Faults, Field, type RowProps, useEditing } from "../../../sdk/workshop";
import { CardPicture } from "../CardFace";

const PARTS = ["victims", "effect", "amount"] as const;
type Step = Record<(typeof PARTS)[number], string>;

const KEPT = ["forward", "shield"];
const PARTNERS = ["chosen", "leaders", "stragglers"];
const UNITS: Record<string, string> = { back: "Spaces", advance: "Spaces", forward: "Spaces", skip: "Turns" };

const columnOf = (part: string, step: number) => (step ? `${part}_${step + 1}` : part);

/** Brings the rest of a step into line with what it now does. */
function withEffect(step: Step, effect: string): Step {
  const partner = PARTNERS.includes(step.victims) ? step.victims : "chosen";
  const victims = KEPT.includes(effect) ? "you" : effect === "swap" ? partner : step.victims;
  return {
    effect,
    victims,
    amount: UNITS[effect] && UNITS[effect] === UNITS[step.effect] ? step.amount : "1",
  };
}

export function CardForm({ row, cells, sheet }: RowProps) {
  const { edit, faults } = useEditing();
  const fields = new Map(sheet.fields.map((field) => [field.name, field]));
  const slots = sheet.fields.filter(({ name }) => name.startsWith("effect")).map((_, number) => number);
  const all = slots.map(
    (number) => Object.fromEntries(PARTS.map((part) => [part, cells[columnOf(part, number)] ?? ""])) as Step,
  );
  const steps = all.slice(
    0,
    Math.max(1, ...all.map((step, number) => (step.effect || step.victims ? number + 1 : 0))),
  );
  const write = (list: Step[]) => {
    const written = slots.flatMap((number) =>
      PARTS.map((part) => [columnOf(part, number), list[number]?.[part] ?? ""] as const),
    );
    edit(
      Object.fromEntries(
        written
          .filter(([name, text]) => cells[name] !== text)
          .map(([name, text]) => [`${row}/${name}`, text]),
      ),
    );
  };
  const box = (name: string) => {
    const field = fields.get(name);
    return field && <Field at={`${row}/${name}`} field={field} />;
  };
  const stepBoxes = (step: Step, number: number) =>
    PARTS.map((part) => {
      const [name, unit] = [columnOf(part, number), UNITS[step.effect]];
      const [at, field] = [`${row}/${name}`, fields.get(name)];
      if (!field || (part === "amount" && !unit && !faults.some(({ key }) => key === at))) return null;
      const fits = (value: string) =>
        part === "effect"
          ? steps.length === 1 || !KEPT.includes(value)
          : step.effect === "swap"
            ? PARTNERS.includes(value)
            : !KEPT.includes(step.effect) || value === "you";
      const shown = {
        ...field,
        label: part === "amount" ? (unit ?? field.label) : field.label,
        choices: field.choices.filter(([value]) => value && fits(value)),
      };
      const choose = (effect: string) =>
        write(steps.map((each) => (each === step ? withEffect(each, effect) : each)));
      return (
        <Field
          key={name}
          at={at}
          field={shown}
          inRow={{ name: `Step ${number + 1}`, faultsId: `${row}-step-${number}` }}
          onText={part === "effect" ? choose : undefined}
        />
      );
    });
  const isKept = KEPT.includes(cells.effect ?? "");
  const raise = (number: number) =>
    write([
      ...steps.slice(0, number - 1),
      ...steps.slice(number - 1, number + 1).reverse(),
      ...steps.slice(number + 1),
    ]);
  return (
    <>
      <div class="card-heading">
        {box("title")}
        {box("kind")}
      </div>
      {box("text")}
      <ol class="card-steps">
        {steps.map((step, number) => (
          <li key={number}>
            {steps.length > 1 && (
              <header>
                <strong>{number ? "Then" : "First"}</strong>
                {number > 0 && (
                  <IconButton
                    icon={ArrowUp}
                    label={`Move step ${number + 1} up`}
                    onClick={() => raise(number)}
                  />
                )}
                <IconButton
                  icon={X}
                  label={`Remove step ${number + 1}`}
                  onClick={() => write(steps.filter((each) => each !== step))}
                />
              </header>
            )}
            {stepBoxes(step, number)}
            <Faults
              id={`${row}-step-${number}`}
              texts={faults
                .filter(({ key }) => PARTS.some((part) => key === `${row}/${columnOf(part, number)}`))
                .map(({ text }) => text)}
            />
          </li>
        ))}
      </ol>
      {isKept ? (
        <p class="muted">A card that is kept does only that.</p>
      ) : (
        steps.length < slots.length && (
          <p>
            <button
              type="button"
              class="button"
              onClick={() => write([...steps, { victims: "you", effect: "advance", amount: "2" }])}
            >
              <Plus aria-hidden /> Add a step
            </button>
          </p>
        )
      )}
    </>
  );
}

export function ClassicPicture({ row, cells }: RowProps) {
  const [rule = "…"] = useEditing().ruleLines[row] ?? [];
  return (
    <div class="pride card-proof">
      <CardPicture
        card={cells as Pick<Card, "kind" | "title" | "text">}
        rule={rule}
        label="Picture of the card"
      />
    </div>
  );
}
