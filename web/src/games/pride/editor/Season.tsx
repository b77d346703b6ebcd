import type { SeasonCard, Suitor } from "../../../generated/pride";
import { type RowProps, useEditing } from "../../../sdk/workshop";
import { PredicamentInFull, SuitorCard } from "../season/Cards";

/** A number that is half typed shows as 0. */
function typed<T>({ cells, sheet }: RowProps): T {
  const entries = sheet.fields.map(({ name, control }) => [
    name,
    control === "number" ? Number(cells[name]) || 0 : cells[name],
  ]);
  return Object.fromEntries(entries);
}

export function PredicamentPicture(props: RowProps) {
  const [sure = "…", test = "…", won = "…", lost = "…"] = useEditing().ruleLines[props.row] ?? [];
  return (
    <div class="season card-proof">
      <PredicamentInFull card={typed<SeasonCard>(props)} words={{ sure, test, won, lost }} />
    </div>
  );
}

export function SuitorPicture(props: RowProps) {
  return (
    <div class="season card-proof">
      <SuitorCard suitor={typed<Suitor>(props)} />
    </div>
  );
}
