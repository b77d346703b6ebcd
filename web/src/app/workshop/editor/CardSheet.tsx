import { Copy, Trash2, TriangleAlert } from "lucide-preact";
import { useEffect, useRef } from "preact/hooks";
import { isWithin, rowsOf, useEditing } from "../../../sdk/workshop/editing";
import { Faults, Field } from "../../../sdk/workshop/Field";
import { Choice } from "../../../ui/parts/Choice";
import { AddButton, type SheetProps, useRemoval } from "./RowTable";
import { cellsOf, newRow, rowName } from "./rows";

function CardList({ sheet, chosen, goTo }: Pick<SheetProps, "sheet" | "goTo"> & { chosen?: string }) {
  const { draft, usual, faults } = useEditing();
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    // Only the list scrolls, and not the page around it.
    const [box, item] = [list.current, list.current?.querySelector<HTMLElement>("[aria-current=true]")];
    if (!box || !item) return;
    box.scrollTop = Math.max(
      Math.min(box.scrollTop, item.offsetTop),
      item.offsetTop + item.offsetHeight - box.clientHeight,
    );
  }, [chosen]);
  const stateOf = (row: string) => {
    if (faults.some(({ key }) => isWithin(key, row)))
      return <TriangleAlert class="problem-text" role="img" aria-label="has a fault" />;
    if (!(row in usual)) return <small>new</small>;
    const keys = sheet.fields.map(({ name }) => `${row}/${name}`);
    return keys.some((key) => draft[key] !== usual[key]) && <small>changed</small>;
  };
  return (
    <ol class="list" ref={list} aria-label={sheet.title}>
      {rowsOf(draft, sheet.name).map((row) => (
        <li key={row}>
          <button type="button" aria-current={row === chosen} onClick={() => goTo(row)}>
            <span class="clipped">{rowName(draft, sheet, row)}</span> {stateOf(row)}
          </button>
        </li>
      ))}
    </ol>
  );
}

function Card({ sheet, editor, row, goTo }: Omit<SheetProps, "place"> & { row: string }) {
  const { draft, faults, edit } = useEditing();
  const remove = useRemoval(sheet);
  const { Form, Picture, hidden = [] } = editor;
  const [rows, cells] = [rowsOf(draft, sheet.name), cellsOf(draft, sheet, row)];
  const isFaulty = (name: string) => faults.some(({ key }) => key === `${row}/${name}`);
  const plain = sheet.fields.filter(({ name }) => (hidden.includes(name) ? isFaulty(name) : !Form));
  const copy = () => {
    const [made, edits] = newRow(draft, sheet, cells, true);
    edit(edits);
    goTo(`${made}/${sheet.named_by}`);
  };
  const removeAndMoveOn = () => {
    remove(row);
    goTo(rows[rows.indexOf(row) + 1] ?? rows.at(-2) ?? sheet.name);
  };
  return (
    <>
      <div class="card-form">
        <Faults texts={faults.filter(({ key }) => key === row).map(({ text }) => text)} />
        {Form && <Form {...{ row, cells, sheet }} />}
        {plain.map((field) => (
          <Field key={field.name} at={`${row}/${field.name}`} field={field} explained={!Picture} />
        ))}
        <div class="row">
          <button type="button" class="button" disabled={rows.length >= sheet.most_rows} onClick={copy}>
            <Copy aria-hidden /> Copy this {sheet.noun}
          </button>
          <button type="button" class="button danger" onClick={removeAndMoveOn}>
            <Trash2 aria-hidden /> Remove it
          </button>
        </div>
      </div>
      {Picture && (
        <div class="card-picture">
          <Picture {...{ row, cells, sheet }} />
        </div>
      )}
    </>
  );
}

/** A sheet whose rows are edited one at a time, each beside its picture. */
export function CardSheet({ sheet, editor, place, goTo }: SheetProps) {
  const { draft } = useEditing();
  const rows = rowsOf(draft, sheet.name);
  const row = rows.find((each) => isWithin(place, each)) ?? rows[0];
  return (
    <div class="card-sheet">
      <div class="card-list stack">
        <AddButton {...{ sheet, editor, goTo }} />
        <CardList sheet={sheet} chosen={row} goTo={goTo} />
        {/* A narrow screen shows this in place of the list. */}
        <Choice
          hideLabel
          label={sheet.title}
          value={row ?? ""}
          options={rows.map((each) => [each, rowName(draft, sheet, each)] as const)}
          onChange={(each) => goTo(each, false)}
        />
      </div>
      {row && <Card key={row} {...{ sheet, editor, row, goTo }} />}
    </div>
  );
}
