import type { PersonInfo, SeatRequest } from "../../../generated/server";
import { ArrivingButton } from "../../../ui/parts/ArrivingButton";
import { useTable } from "../context";

function Request({ person, request }: { person: PersonInfo; request: SeatRequest }) {
  const { snapshot, mine, send } = useTable();
  if (mine.includes(person)) {
    const who = request.replaces === null ? "the host or the team" : "the host";
    return <p class="banner">Waiting for {who} to let you in.</p>;
  }
  if (!request.yours_to_answer) return null;
  const teammate = mine.find((each) => each.seat === request.seat && request.replaces === null);
  const answer = (allow: boolean) => () => send({ type: "admit", person: person.id, allow }, teammate?.id);
  return (
    <div class="banner">
      {request.replaces === null
        ? `${person.name} asks to join ${snapshot.seats[request.seat]?.name}, and would see that hand.`
        : `Another device says it is ${person.name}'s, and asks for that seat.`}
      <ArrivingButton class="button primary" onClick={answer(true)}>
        Let in
      </ArrivingButton>
      <ArrivingButton class="button" onClick={answer(false)}>
        Decline
      </ArrivingButton>
    </div>
  );
}

export function Requests() {
  const { snapshot } = useTable();
  return (
    <div aria-live="polite">
      {snapshot.people.map(
        (person) => person.request && <Request key={person.id} person={person} request={person.request} />,
      )}
    </div>
  );
}
