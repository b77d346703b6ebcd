/** All that a game's `Editor.tsx` may use, besides the rest of `sdk`. Players never load any of it. */

export { Segments } from "../../ui/parts/Segments";
export { type Brush, Brushes, Canvas, NO_BRUSH, type Spot } from "./Canvas";
export { type Edits, type GameEditor, type RowProps, rowsOf, useEditing, useResizing } from "./editing";
export { Faults, Field } from "./Field";
export { Stepper } from "./Stepper";
