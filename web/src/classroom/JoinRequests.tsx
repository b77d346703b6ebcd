import type { JoinRequest } from "../generated/classroom";
import { ArrivingButton } from "../ui/parts/ArrivingButton";
import { placeName, useLesson } from "./context";

export function JoinRequestList({ requests }: { requests: JoinRequest[] }) {
  const { send } = useLesson();
  return (
    <div aria-live="polite">
      {requests.map(({ person, name, place, returning }) => (
        <div key={person} class="banner">
          {returning
            ? `A new phone says it is ${name}'s (${placeName(place)}).`
            : `${name} asks to join ${placeName(place)}.`}
          <ArrivingButton class="button primary" onClick={() => send({ type: "admit", person, allow: true })}>
            Let in
          </ArrivingButton>
          <ArrivingButton class="button" onClick={() => send({ type: "admit", person, allow: false })}>
            Decline
          </ArrivingButton>
        </div>
      ))}
    </div>
  );
}
