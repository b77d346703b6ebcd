import { ArrowDown, ArrowUp, Plus, Trash2 } from "lucide-preact";
import { useId } from "preact/hooks";
import type { FormField, SheetForm } from "../../../generated/workshop";
import { isWithin, rowsOf, type SheetEditor, useEditing } from "../../../sdk/workshop/editing";
import { Faults, Field } from "../../../sdk/workshop/Field";
import { IconButton } from "../../../ui/parts/IconButton";
import { toast } from "../../../ui/parts/Toasts";
import { cellsOf, move, newRow, removal, rowName } from "./rows";

export interface SheetProps {
  sheet: SheetForm;
  editor: SheetEditor;
  /** The key that is being worked on. */
  place: string;
  goTo: (key: string, focuses?: boolean) => void;
}

function widthOf({ control, high, dollars }: FormField): string {
  if (control === "number" || control === "switch") return dollars ? "8rem" : "7rem";
  if (control === "choice") return "minmax(0, 13rem)";
  return `minmax(0, ${control === "list" ? 22 : (high ?? 0) > 60 ? 38 : 19}rem)`;
}

export function useRemoval(sheet: SheetForm): (row: string) => void {
  const { draft, edit } = useEditing();
  return (row) => {
    edit(removal(draft, row));
    toast(`${rowName(draft, sheet, row)} was removed. Undo brings it back.`, "news");
  };
}

function Row({
  sheet,
  editor,
  rows,
  place,
}: Pick<SheetProps, "sheet" | "editor"> & { rows: string[]; place: number }) {
  const { draft, usual, faults, edit } = useEditing();
  const [faultsId, remove] = [useId(), useRemoval(sheet)];
  const row = rows[place] ?? "";
  const name = rowName(draft, sheet, row);
  const texts = faults
    .filter(({ key }) => isWithin(key, row))
    .map(({ key, text }) =>
      [sheet.fields.find((each) => key === `${row}/${each.name}`)?.label, text].filter(Boolean).join(": "),
    );
  return (
    <li class={row in usual ? undefined : "added"} data-key={row}>
      {sheet.fields.map((field) =>
        editor.isFixed && field.name === sheet.key ? (
          <strong key={field.name}>{name}</strong>
        ) : (
          <Field key={field.name} at={`${row}/${field.name}`} field={field} inRow={{ name, faultsId }} />
        ),
      )}
      <div class="row nowrap row-tools">
        {!sheet.key && (
          <>
            <IconButton
              icon={ArrowUp}
              label={`Move ${name} up`}
              disabled={!place}
              onClick={() => edit(move(rows, place, place - 1))}
            />
            <IconButton
              icon={ArrowDown}
              label={`Move ${name} down`}
              disabled={place === rows.length - 1}
              onClick={() => edit(move(rows, place, place + 1))}
            />
          </>
        )}
        {!editor.isFixed && <IconButton icon={Trash2} label={`Remove ${name}`} onClick={() => remove(row)} />}
      </div>
      <Faults id={faultsId} texts={texts} />
    </li>
  );
}

export function AddButton({ sheet, editor, goTo }: Omit<SheetProps, "place">) {
  const { draft, usual, edit } = useEditing();
  const rows = rowsOf(draft, sheet.name);
  const add = () => {
    const model = rows.length ? draft : usual;
    const cells = cellsOf(model, sheet, rowsOf(model, sheet.name).at(-1) ?? "");
    const [row, edits] = newRow(draft, sheet, { ...cells, ...editor.blank });
    edit(edits);
    goTo(sheet.named_by ? `${row}/${sheet.named_by}` : row);
  };
  if (rows.length >= sheet.most_rows)
    return editor.isFixed ? null : <p class="muted">There is room for no more than {sheet.most_rows}.</p>;
  return (
    <button type="button" class="button add-row" onClick={add}>
      <Plus aria-hidden /> New {sheet.noun}
    </button>
  );
}

/** A sheet with few columns, with all its rows in sight. */
export function RowTable({ sheet, editor, goTo }: SheetProps) {
  const rows = rowsOf(useEditing().draft, sheet.name);
  const tools = (sheet.key ? 1 : 3) * 2.75;
  return (
    <div
      class="row-table stack"
      style={{ "--columns": `${sheet.fields.map(widthOf).join(" ")} ${tools}rem` }}
    >
      <div class="headings" aria-hidden="true">
        {sheet.fields.map(({ name, label, meaning }) => (
          <span key={name} title={meaning}>
            {label}
          </span>
        ))}
      </div>
      <ol class="list">
        {rows.map((row, place) => (
          <Row key={row} {...{ sheet, editor, rows, place }} />
        ))}
      </ol>
      <AddButton {...{ sheet, editor, goTo }} />
      <dl class="meanings muted">
        {sheet.fields.map(({ name, label, meaning }) => (
          <div key={name}>
            <dt>{label}</dt> <dd>{meaning}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
