import { useEditing } from "../../../sdk/workshop/editing";
import { Faults, Field } from "../../../sdk/workshop/Field";
import { CardSheet } from "./CardSheet";
import { RowTable, type SheetProps } from "./RowTable";

const MOST_COLUMNS_IN_A_TABLE = 6;

/** A game that has no painter for its drawing still has its text. */
function DrawingText({ sheet: { name, title } }: SheetProps) {
  const { draft, edit } = useEditing();
  const text = draft[name] ?? "";
  return (
    <textarea
      class="drawing-text"
      aria-label={title}
      spellcheck={false}
      rows={text.split("\n").length + 2}
      value={text}
      onInput={(event) => edit({ [name]: event.currentTarget.value }, name)}
    />
  );
}

function Values({ sheet }: SheetProps) {
  // Names change no rule, so they come last.
  const fields = [...sheet.fields].sort(
    (a, b) => Number(a.control === "text") - Number(b.control === "text"),
  );
  return (
    <div class="values">
      {fields.map((field) => (
        <Field key={field.name} at={`${sheet.name}/${field.name}`} field={field} explained />
      ))}
    </div>
  );
}

export function Sheet(props: SheetProps) {
  const { sheet, editor } = props;
  const { faults } = useEditing();
  const { Painter, Picture, note = sheet.note } = editor;
  const Rows = Picture || sheet.fields.length > MOST_COLUMNS_IN_A_TABLE ? CardSheet : RowTable;
  const Body = Painter ?? { values: Values, rows: Rows, drawing: DrawingText }[sheet.shape];
  // A painter shows its faults beside the board, where they move nothing under the brush.
  const own = faults.filter(({ key }) => !Painter && (key === sheet.name || !key));
  return (
    <section class="edited-sheet stack" aria-label={sheet.title} data-key={sheet.name}>
      <p class="muted sheet-note">{note}</p>
      <Faults texts={own.map(({ text }) => text)} />
      <Body {...props} />
    </section>
  );
}
