/** Requests for a seat that is in use, as the asker and as those who can answer see them. */
import type { PersonInfo, SeatRequest, Snapshot } from "../../../generated/server";
import { ArrivingButton } from "../../../ui/parts/ArrivingButton";
import { listing } from "../../../ui/words";
import { byDevice, isClaim, useTable } from "../context";
import { OwnersWayIn } from "./Returning";

interface RequestProps {
  /** There are several if a device that was passed round asks for all its people. */
  askers: PersonInfo[];
  request: SeatRequest;
}

function whoCanAnswer({ host, people }: Snapshot, request: SeatRequest): string {
  const standIns = people.filter(({ controls }) => controls === "held").map(({ name }) => name);
  if (request.backed_by.length)
    return `${listing(request.backed_by)} agrees. One more player must let you in.`;
  if (!standIns.length) {
    const who = request.replaces === null ? "the host or the team" : "the host";
    if (host.online) return `Waiting for ${who} to let you in.`;
    if (!people.some((person) => person.online && !isClaim(person)))
      return "Nobody who could let you in is online. Wait for the host or a player, or ask the server's owner.";
    return `Waiting for ${who} to let you in. The host is offline, so ask a player to take the controls.`;
  }
  if (!request.shows_secrets) return `Waiting for ${listing(standIns)} to let you in.`;
  return "The host is away and this seat has secrets, so two players must let you in. Between games, one can.";
}

function Waiting({ askers, request }: RequestProps) {
  const { snapshot, send } = useTable();
  const cancel = () => {
    for (const asker of askers) {
      const person = asker.id;
      void send(isClaim(asker) ? { type: "remove", person } : { type: "sit", person, seat: null }, person);
    }
  };
  return (
    <div class="banner">
      {whoCanAnswer(snapshot, request)}
      <ArrivingButton class="button" onClick={cancel}>
        Cancel
      </ArrivingButton>
      {!snapshot.host.online && request.replaces !== null && <OwnersWayIn />}
    </div>
  );
}

function Question({ askers, request }: RequestProps) {
  const { snapshot, mine, send } = useTable();
  const [asker] = askers;
  if (!asker) return null;
  const answer = (allow: boolean) => () =>
    send({ type: "admit", person: asker.id, allow }, request.speaker ?? undefined);
  const names = listing(askers.map(({ name }) => name));
  const places = askers.length > 1 ? "those places" : "that place";
  let text = `Another device says it is ${names}'s, and asks for ${places}.`;
  if (mine.includes(asker)) text = `This device asks for ${names}'s place, and you can allow that.`;
  if (!isClaim(asker)) {
    const { name, bot } = snapshot.seats[request.seat ?? 0] ?? {};
    text = `${names} asks to ${bot ? "take over from" : "join"} ${name}, and would see that hand.`;
  }
  return (
    <div class="banner">
      {text}
      {request.your_say === "vouches" && " With the host away, two players must agree."}
      {request.backed_by.length > 0 && ` ${listing(request.backed_by)} agrees.`}
      <div class="row">
        <ArrivingButton class="button primary" onClick={answer(true)}>
          Let in
        </ArrivingButton>
        <ArrivingButton class="button" onClick={answer(false)}>
          Decline
        </ArrivingButton>
      </div>
    </div>
  );
}

function Request({ askers }: { askers: PersonInfo[] }) {
  const { mine } = useTable();
  const answerable = askers.filter((asker) => asker.request?.your_say);
  const [first] = [...answerable, ...askers];
  const request = first?.request;
  if (!request) return null;
  if (request.your_say) return <Question askers={answerable} request={request} />;
  if (mine.includes(first)) return <Waiting askers={askers} request={request} />;
  if (!mine.some(({ name }) => request.backed_by.includes(name))) return null;
  return <p class="banner">You agreed to let {first.name} in. One more player must agree, or the host.</p>;
}

export function Requests() {
  const { people } = useTable().snapshot;
  const forSeats = people.filter((person) => person.request && !isClaim(person)).map((person) => [person]);
  return (
    <div aria-live="polite">
      {[...byDevice(people.filter(isClaim)), ...forSeats].map((askers) => (
        <Request key={askers[0]?.id} askers={askers} />
      ))}
    </div>
  );
}
