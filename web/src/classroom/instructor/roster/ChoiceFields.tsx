import type { RosterReading } from "../../../generated/classroom";
import { Choice } from "../../../ui/parts/Choice";
import type { Choices } from "./reading";

const ENCODINGS = Object.entries({
  "": "Detect it",
  "utf-8": "Unicode (UTF-8)",
  "utf-16": "Unicode (UTF-16)",
  cp1252: "Western (Windows-1252)",
  "mac-roman": "Western (Mac Roman)",
  cp850: "Western (DOS)",
  cp1250: "Central European (Windows-1250)",
  "iso8859-2": "Central European (ISO 8859-2)",
  cp1257: "Baltic (Windows-1257)",
  cp1251: "Cyrillic (Windows-1251)",
  "koi8-r": "Cyrillic (KOI8-R)",
  cp1253: "Greek (Windows-1253)",
  cp1254: "Turkish (Windows-1254)",
  cp1255: "Hebrew (Windows-1255)",
  cp1256: "Arabic (Windows-1256)",
  cp1258: "Vietnamese (Windows-1258)",
  cp874: "Thai (Windows-874)",
  gb18030: "Simplified Chinese (GB)",
  cp950: "Traditional Chinese (Big5)",
  cp932: "Japanese (Shift JIS)",
  cp949: "Korean (EUC-KR)",
});
const HEADER_WITHIN = 30;

interface FieldsProps {
  reading: RosterReading;
  choices: Choices;
  onChange: (choices: Choices) => void;
}

function ColumnFields({ reading, choices, onChange }: FieldsProps) {
  const names = choices.names ?? reading.name_columns;
  const columns = reading.headings.map((heading, column) => {
    const example = reading.lines.find((line) => line.number > (reading.header_line ?? 0))?.cells[column];
    return [column, `${column + 1}. ${heading || example || ""}`] as const;
  });
  const setName = (place: number, column: number | null) => {
    const changed = [
      ...names.slice(0, place),
      ...(column === null ? [] : [column]),
      ...names.slice(place + 1),
    ];
    onChange({ ...choices, names: [...new Set(changed)] });
  };
  const places = [...names, null].slice(0, columns.length);
  return (
    <>
      {places.map((column, place) => (
        <Choice<number | null>
          key={place}
          label={place ? `Name, part ${place + 1}` : "First or whole name"}
          value={column}
          options={[
            ...(place || column === null ? [[null, place ? "None" : "Choose…"] as const] : []),
            ...columns.filter(([each]) => !names.slice(0, place).includes(each)),
          ]}
          onChange={(chosen) => setName(place, chosen)}
        />
      ))}
      <Choice<number | null>
        label="Student id"
        value={choices.id === undefined ? reading.id_column : choices.id}
        options={[[null, "None"], ...columns]}
        onChange={(id) => onChange({ ...choices, id })}
      />
    </>
  );
}

function HeaderField({ reading, choices, onChange }: FieldsProps) {
  const { header_line: line, lines } = reading;
  const numbers = [...lines.map((each) => each.number), ...(line === null ? [] : [line])].sort(
    (a, b) => a - b,
  );
  return (
    <Choice<number | null>
      label="Headings"
      value={choices.header === undefined ? line : choices.header}
      options={[
        [null, "None"],
        // The last line cannot hold them, since no student would follow.
        ...numbers
          .slice(0, -1)
          .slice(0, HEADER_WITHIN)
          .map((each) => [each, `Line ${each}`] as const),
      ]}
      // Another header may mean other columns, so those are worked out afresh.
      onChange={(header) => onChange({ encoding: choices.encoding, sheet: choices.sheet, header })}
    />
  );
}

export function ChoiceFields(
  props: Omit<FieldsProps, "reading"> & { reading?: RosterReading; isFile: boolean },
) {
  const { reading, choices, isFile, onChange } = props;
  const sheets = reading?.sheets ?? [];
  const isUndecided = reading?.problem?.topic === "sheet";
  return (
    <div class="roster-choices">
      {sheets.length > 1 && (
        <Choice
          label="Sheet"
          value={choices.sheet ?? (isUndecided ? "" : (reading?.sheet ?? ""))}
          options={[
            ...(isUndecided ? [["", "Choose…"] as const] : []),
            ...sheets.map((title) => [title, title] as const),
          ]}
          onChange={(sheet) => onChange({ sheet })}
        />
      )}
      {reading && reading.headings.length > 1 && <ColumnFields {...props} reading={reading} />}
      {reading && <HeaderField {...props} reading={reading} />}
      {isFile && !sheets.length && !choices.sheet && (
        <Choice
          label="Encoding"
          value={choices.encoding ?? ""}
          options={ENCODINGS}
          onChange={(encoding) => onChange({ ...choices, encoding })}
        />
      )}
      {!reading && Object.keys(choices).some((name) => name !== "encoding") && (
        <button type="button" class="button" onClick={() => onChange({ encoding: choices.encoding })}>
          Undo my choices
        </button>
      )}
    </div>
  );
}
