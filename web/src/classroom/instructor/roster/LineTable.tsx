import { useState } from "preact/hooks";
import type { RosterLine, RosterReading } from "../../../generated/classroom";
import { capitalised, classes } from "../../../ui/words";
import type { Choices } from "./reading";

/** A gradebook of a thousand students has too many cells to draw at once. */
const CELLS_AT_ONCE = 3000;

function Outcome({ line: { student, skipped, fault } }: { line: RosterLine }) {
  if (fault) return <span class="problem-text">Mend it, or untick it</span>;
  if (!student) return <i class="muted">{capitalised(skipped ?? "")}</i>;
  return (
    <>
      <strong>{student.name}</strong> <span class="muted">{student.id}</span>
    </>
  );
}

interface LineTableProps {
  reading: RosterReading;
  choices: Choices;
  onTick: (line: number, isWanted: boolean) => void;
}

/** The file as it is, beside what became of each line. */
export function LineTable({ reading, choices, onTick }: LineTableProps) {
  const { headings, lines, name_columns, id_column } = reading;
  const [pages, setPages] = useState(1);
  const page = Math.ceil(CELLS_AT_ONCE / Math.max(headings.length, 10));
  const oddities = new Set(lines.filter((line) => line.skipped || line.fault).slice(0, page));
  const firstFault = lines.find((line) => line.fault);
  const shown = lines.filter(
    (line, index) => index < pages * page || oddities.has(line) || line === firstFault,
  );
  const use = (column: number) => (name_columns.includes(column) ? "Name" : column === id_column && "Id");
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <section class="roster-table" tabIndex={0} aria-label="The file, line by line">
      <table aria-label="Students">
        <thead>
          <tr>
            <th scope="col">Line</th>
            <th scope="col" class="outcome">
              Read as
            </th>
            {headings.map((heading, column) => (
              <th key={column} scope="col" class={classes(use(column) && "used")}>
                {column + 1}. {heading} {use(column) && <small>{use(column)}</small>}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {shown.map((line) => (
            <tr key={line.number} class={classes(line.skipped && "skipped")}>
              <th scope="row">
                <label>
                  <input
                    type="checkbox"
                    aria-label={`Use line ${line.number}`}
                    checked={choices.lines?.[line.number] ?? !line.skipped}
                    onChange={(event) => onTick(line.number, event.currentTarget.checked)}
                  />
                  {line.number}
                </label>
              </th>
              <td class="outcome">
                <Outcome line={line} />
              </td>
              {headings.map((_, column) => (
                <td key={column} class={classes(use(column) && "used")}>
                  {line.cells[column]}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {shown.length < lines.length && (
        <button type="button" class="button quiet" onClick={() => setPages(pages + 1)}>
          Showing {shown.length} of {lines.length} lines. Show more
        </button>
      )}
    </section>
  );
}
