/** What an editor is given. `parley/content/drafts.py` describes a draft's keys. */
import { type ComponentType, createContext } from "preact";
import { useContext, useRef } from "preact/hooks";
import type { DraftFault, SheetForm } from "../../generated/workshop";

export type Draft = Record<string, string>;
/** `null` takes that key out. */
export type Edits = Record<string, string | null>;

export interface Editing {
  sheets: SheetForm[];
  draft: Draft;
  /** The game as written. */
  usual: Draft;
  /** These and the rule lines come from the server, a moment after each edit. */
  faults: DraftFault[];
  ruleLines: Record<string, string[]>;
  /** Edits in a row with the same `gesture`, such as typing in one box, are undone together. */
  edit: (edits: Edits, gesture?: string) => void;
}

export interface RowProps {
  /** The row's key. */
  row: string;
  cells: Record<string, string>;
  sheet: SheetForm;
}

export interface SheetEditor {
  /** Draws a row as a card. */
  Picture?: ComponentType<RowProps>;
  /** Takes the place of the plain list of a row's fields. */
  Form?: ComponentType<RowProps>;
  /** Takes the place of a drawing's text. */
  Painter?: ComponentType;
  /** Other sheets whose faults the painter shows on its board. */
  alsoPaints?: string[];
  /** The cells of a new row, where they should not be copied from another. */
  blank?: Record<string, string>;
  /** Rows can be neither added nor removed. */
  isFixed?: boolean;
  /** Columns that are of no use to a designer, such as an id. They are shown only if they have a fault. */
  hidden?: string[];
  /** Takes the place of the sheet's note, which is written for those who edit files. */
  note?: string;
}

/** What `games/<id>/Editor.tsx` exports as its default: something better for some sheets, by their names. */
export type GameEditor = Record<string, SheetEditor>;

export const EditingContext = createContext<Editing | null>(null);

export function useEditing(): Editing {
  const editing = useContext(EditingContext);
  if (!editing) throw new Error("An editor is outside the workshop.");
  return editing;
}

/** Resizes a drawing. Resizes in a row all start from the same one, so growing brings back what was cut. */
export function useResizing(key: string): (fit: (whole: string) => string) => void {
  const { draft, edit } = useEditing();
  const last = useRef({ whole: "", fitted: "" });
  return (fit) => {
    const text = draft[key] ?? "";
    const whole = last.current.fitted === text ? last.current.whole : text;
    last.current = { whole, fitted: fit(whole) };
    edit({ [key]: last.current.fitted });
  };
}

/** The keys of a sheet's rows, in their order. */
export function rowsOf(draft: Draft, sheet: string): string[] {
  const keys = Object.keys(draft).filter((key) => key.startsWith(`${sheet}/`) && key.split("/").length === 2);
  return keys.sort((one, other) => Number(draft[one]) - Number(draft[other]) || (one < other ? -1 : 1));
}

export const isWithin = (key: string, parent: string) => key === parent || key.startsWith(`${parent}/`);
