/** The ways into a table: a free seat, a bot's, a team, or one's own seat from another device. */
import { useState } from "preact/hooks";
import type { PersonInfo } from "../../../generated/server";
import { newSeatToken, recall, remember } from "../../../ui/browser/device";
import { Link } from "../../../ui/browser/router";
import { useTitle } from "../../../ui/hooks";
import { Choice } from "../../../ui/parts/Choice";
import { LineForm } from "../../../ui/parts/LineForm";
import { Message } from "../../../ui/parts/Message";
import { LOSSES } from "../../../ui/room/common";
import { teamOf, useTable } from "../context";

export const MAX_NAME = 40;

type Place = number | "any" | "watch";

function useSeatChoices(): [number, string][] {
  const { snapshot } = useTable();
  return snapshot.seats.map(({ name, bot, open }, seat) => {
    if (teamOf(snapshot, seat).length) return [seat, `Team up with ${name}`];
    if (!bot) return [seat, `Take ${name.toLowerCase()}`];
    return [seat, `${open ? "Take" : "Ask to take"} over from ${name} (bot)`];
  });
}

export function JoinForm({ label = "Your name", button = "Join" }: { label?: string; button?: string }) {
  const { snapshot, info, mine, send } = useTable();
  const [picked, setPicked] = useState<Place | null>(null);
  const canGrow = snapshot.status === "lobby" && snapshot.seats.length < info.about.max_seats;
  const hasRoom = canGrow || snapshot.seats.some((seat) => seat.open);
  const places: [Place, string][] = [...useSeatChoices(), ["watch", "Watch and chat"]];
  if (hasRoom) places.unshift(["any", snapshot.status === "lobby" ? "The next free seat" : "A bot's seat"]);
  const place = places.find(([each]) => each === picked)?.[0] ?? (hasRoom ? "any" : "watch");
  const join = async (name: string) => {
    if (!mine.length) remember("name", name);
    const seat = typeof place === "number" ? place : null;
    const token = newSeatToken(snapshot.code);
    return send({ type: "join", token, name, seat, watch: place === "watch", may_add_seat: true });
  };
  const initial = mine.length ? "" : (recall("name") ?? "");
  return (
    <>
      <LineForm label={label} button={button} maxLength={MAX_NAME} initial={initial} onSubmit={join} />
      <Choice label="Where" value={place} options={places} onChange={setPicked} />
    </>
  );
}

export function SeatChoice({ person }: { person: PersonInfo }) {
  const { send } = useTable();
  const seats = useSeatChoices().map(([seat, text]) => [seat, seat === person.seat ? "Stay" : text] as const);
  return (
    <Choice<number | null>
      label="Seat"
      value={person.seat}
      options={[...seats, [null, "Watch and chat"]]}
      onChange={(seat) => send({ type: "sit", person: person.id, seat })}
    />
  );
}

export function Door() {
  const { snapshot, info, send } = useTable();
  const { code, you } = snapshot;
  const seated = snapshot.people.filter((person) => person.seat !== null);
  useTitle(`Join ${code} · Parley`);
  return (
    <Message title={info.about.title}>
      <p class="muted">
        Table <span class="code">{code}</span> {snapshot.status === "playing" && "· The game is under way."}
      </p>
      {you.lost && <p class="notice">{LOSSES[you.lost]}</p>}
      <JoinForm />
      <Link class="button" to={`/t/${code}/screen`}>
        Just watch, or be the shared screen
      </Link>
      {seated.length > 0 && (
        <details>
          <summary>I was already playing, on another device</summary>
          <div class="row">
            {seated.map(({ id, name }) => (
              <button
                key={id}
                type="button"
                class="button"
                onClick={() => send({ type: "reclaim", person: id, token: newSeatToken(code) })}
              >
                I am {name}
              </button>
            ))}
          </div>
        </details>
      )}
    </Message>
  );
}
