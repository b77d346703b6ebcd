/** Getting one's own place back, on a new phone or in a cleared browser. */
import type { PersonInfo } from "../../../generated/server";
import { newSeatToken } from "../../../ui/browser/device";
import { Link } from "../../../ui/browser/router";
import { listing } from "../../../ui/words";
import { byDevice, isClaim, useTable } from "../context";

/** Returns a function that asks to move those people to this device. It resolves to whether all were asked for. */
export function useReclaim(): (people: PersonInfo[]) => Promise<boolean> {
  const { snapshot, send } = useTable();
  return async (people) => {
    const asks = people.map(({ id }) =>
      send({ type: "reclaim", person: id, token: newSeatToken(snapshot.code) }),
    );
    return (await Promise.all(asks)).every(Boolean);
  };
}

/** Those who are at the table on other devices, the offline ones first. */
export function usePeopleElsewhere(): PersonInfo[] {
  const { snapshot, mine } = useTable();
  const askedFor = mine.map((person) => person.request?.replaces);
  return snapshot.people
    .filter((person) => !mine.includes(person) && !isClaim(person) && !askedFor.includes(person.id))
    .sort((one, other) => Number(one.online) - Number(other.online));
}

export function ReturningButtons({ onDone }: { onDone?: () => void }) {
  const reclaim = useReclaim();
  const elsewhere = usePeopleElsewhere();
  const groups = byDevice(elsewhere).filter((group) => group.length > 1);
  return (
    <div class="row returning">
      {[...groups, ...elsewhere.map((person) => [person])].map((people) => (
        <button
          key={people.map(({ id }) => id).join()}
          type="button"
          class="button"
          onClick={() => reclaim(people).then((done) => done && onDone?.())}
        >
          {people.length > 1 ? "We are" : "I am"} {listing(people.map(({ name }) => name))}
        </button>
      ))}
    </div>
  );
}

export function OwnersWayIn() {
  return (
    <p class="muted">
      Whoever runs this server can make this device the host's, and let you in, from the{" "}
      <Link to="/owner">owner's page</Link>.
    </p>
  );
}

export function Returning({ onDone }: { onDone?: () => void }) {
  const { snapshot } = useTable();
  const hasOthers = usePeopleElsewhere().length > 0;
  if (!hasOthers && snapshot.you.hosts) return null;
  return (
    <details>
      <summary>I was already {hasOthers ? "playing" : "here"}, on another device</summary>
      <div class="stack">
        <ReturningButtons onDone={onDone} />
        {!snapshot.you.hosts && <OwnersWayIn />}
      </div>
    </details>
  );
}
