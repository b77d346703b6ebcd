import { useState } from "preact/hooks";
import { pathTo } from "../../ui/browser/device";
import { useLoaded } from "../../ui/browser/http";
import { Link } from "../../ui/browser/router";
import { TableRow } from "../lists/TableRow";
import { remembered } from "./remembered";

/** Any more would push the games off the screen. */
const SHOWN_AT_FIRST = 3;

export function UnfinishedGames() {
  const [showsAll, setShowsAll] = useState(false);
  const { value = [] } = useLoaded(() => remembered(0, ({ status }) => status !== "over"), []);
  const unfinished = value.filter(({ has_place }) => has_place);
  const shown = showsAll ? unfinished : unfinished.slice(0, SHOWN_AT_FIRST);
  if (!unfinished.length) return null;
  return (
    <section class="stack" aria-label="Your unfinished games">
      <h2>Your unfinished games</h2>
      <ul class="list">
        {shown.map((listed) => (
          <TableRow key={listed.table.code} listed={listed}>
            <Link class="button" to={pathTo(listed.table)}>
              Carry on
            </Link>
          </TableRow>
        ))}
      </ul>
      {shown.length < unfinished.length && (
        <button type="button" class="button quiet" onClick={() => setShowsAll(true)}>
          Show {unfinished.length - shown.length} more
        </button>
      )}
    </section>
  );
}
