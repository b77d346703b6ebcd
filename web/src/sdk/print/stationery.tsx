/** Forms, charts and lots, for any game's kit. */
import type { ComponentChildren } from "preact";
import { alike, cutOut, type Part, span } from "./kit";

export const Tick = () => <i class="tick" />;

/** A label with a line to write on. */
export const Blank = ({ children }: { children: ComponentChildren }) => <span class="blank">{children}</span>;

interface ChartProps {
  heads: ComponentChildren[];
  /** A short row is filled out with empty cells. */
  rows: ComponentChildren[][];
  /** Whether it takes all the height left, to be written in. */
  roomy?: boolean;
}

export function Chart({ heads, rows, roomy }: ChartProps) {
  return (
    <table class={roomy ? "chart roomy" : "chart"}>
      <thead>
        <tr>{heads.map((head, column) => (head ? <th key={column}>{head}</th> : <td key={column} />))}</tr>
      </thead>
      <tbody>
        {rows.map((row, index) => (
          <tr key={index}>
            {heads.map((_, column) => (
              <td key={column}>{row[column]}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Form(props: {
  title: ComponentChildren;
  art?: ComponentChildren;
  children: ComponentChildren;
}) {
  return (
    <div class="form">
      <header>
        {props.art}
        <h2>{props.title}</h2>
      </header>
      {props.children}
    </div>
  );
}

/** Numbers to cross off. One may be `marked`. */
export function Track({ from = 1, to, marked }: { from?: number; to: number; marked?: number }) {
  return (
    <p class="number-track">
      {span(from, to).map((number) => (
        <span key={number} class={number === marked ? "marked" : undefined}>
          {number}
        </span>
      ))}
    </p>
  );
}

export const Chit = ({ label, children }: { label: string; children: ComponentChildren }) => (
  <div class="chit">
    <b>{children}</b>
    <small>{label}</small>
  </div>
);

/** Drawn from a cup, they stand in for a die that few homes have. */
export function lots(name: string, sets: Record<string, (string | number)[]>): Part {
  const faces = Object.entries(sets).flatMap(([label, values]) =>
    values.map((value) => (
      <Chit key={value} label={label}>
        {value}
      </Chit>
    )),
  );
  return cutOut(name, [19, 19], alike(name, faces));
}

/** How to roll a die of up to six faces with an ordinary one. */
export const rerolling = (faces: number) => (faces < 6 ? `, rolled again on more than ${faces}` : "");
