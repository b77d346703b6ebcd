import { classes, Emblem, type Player } from "../sdk";
import {
  type Field,
  fieldsOf,
  type Grid,
  gridOf,
  inWords,
  isRecord,
  isScalar,
  label,
  namesSeats,
} from "./shapes";

const SHORT_TEXT = 24;

interface ValueProps {
  name: string;
  value: unknown;
  players: Player[];
  /** In a square of a grid there is room for a seat's emblem, but not its name. */
  inSquare?: boolean;
}

function Scalar({ name, value, players, inSquare }: ValueProps) {
  const player = namesSeats(name) && typeof value === "number" && players[value];
  if (player) {
    if (inSquare) return <Emblem seat={value} label={player.name} />;
    return (
      <span class="who">
        <Emblem seat={value} /> <span class="clipped">{player.name}</span>
      </span>
    );
  }
  const text = inWords(value);
  const isFaint = value === 0 || value === false || value === null;
  return (
    // The key makes a changed value a new element, which glows as it arrives.
    <span key={text} class={classes("scalar", text.length > SHORT_TEXT && "prose", isFaint && "muted")}>
      {text}
    </span>
  );
}

function Square({ name, value, players, inSquare }: ValueProps) {
  if (!inSquare && !isScalar(value)) return <Value name={name} value={value} players={players} />;
  return (
    <>
      {fieldsOf(isRecord(value) ? value : { [name]: value }).map(
        ([key, each]) =>
          !(inSquare && each === false) && (
            <Scalar
              key={key}
              name={key}
              value={inSquare && each === true ? (key === name ? "✓" : label(key)) : each}
              players={players}
              inSquare={inSquare}
            />
          ),
      )}
    </>
  );
}

function GridTable({ name, value, grid, players }: ValueProps & { grid: Grid }) {
  const headsRows = !(grid.isList && Array.isArray(value));
  return (
    <table class={grid.isList ? "records" : "squares"}>
      <tr>
        {headsRows && <td class="corner" />}
        {grid.columns.map((column) => (
          <th key={column} scope="col">
            {label(column)}
          </th>
        ))}
      </tr>
      {grid.rows.map(([heading, cells]) => (
        <tr key={heading}>
          {headsRows && <th scope="row">{label(heading)}</th>}
          {cells.map((cell, column) => (
            <td key={column}>
              <Square
                name={grid.isList ? (grid.columns[column] ?? "") : name}
                value={cell}
                players={players}
                inSquare={!grid.isList}
              />
            </td>
          ))}
        </tr>
      ))}
    </table>
  );
}

function Value({ name, value, players }: ValueProps) {
  if (isScalar(value)) return <Scalar name={name} value={value} players={players} />;
  const grid = gridOf(value);
  if (grid) return <GridTable name={name} value={value} grid={grid} players={players} />;
  const fields = fieldsOf(value);
  if (Array.isArray(value) ? !value.length : !fields.length) return <span class="muted">None</span>;
  if (!Array.isArray(value)) return <Fields fields={fields} players={players} kind="record" />;
  return (
    <ul class="pieces">
      {value.map((each, index) => (
        <li key={index}>
          <Value name={name} value={each} players={players} />
        </li>
      ))}
    </ul>
  );
}

interface FieldsProps {
  fields: Field[];
  players: Player[];
  kind: "panels" | "lines" | "record";
}

export function Fields({ fields, players, kind }: FieldsProps) {
  if (!fields.length) return null;
  return (
    <dl class={kind}>
      {fields.map(([name, value]) => (
        <div key={name}>
          <dt class={name ? undefined : "unseen"}>{label(name) || "Shown"}</dt>
          <dd>
            <Value name={name} value={value} players={players} />
          </dd>
        </div>
      ))}
    </dl>
  );
}
