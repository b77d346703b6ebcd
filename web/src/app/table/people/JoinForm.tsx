/** Joining by name: in a free seat, a bot's, a team, the line for a seat, or only to watch. */
import { useState } from "preact/hooks";
import type { PersonInfo } from "../../../generated/server";
import { newSeatToken, recall, remember } from "../../../ui/browser/device";
import { Choice } from "../../../ui/parts/Choice";
import { Dialog } from "../../../ui/parts/Dialog";
import { LineForm } from "../../../ui/parts/LineForm";
import { teamOf, useTable } from "../context";
import { usePeopleElsewhere, useReclaim } from "./Returning";

export const MAX_NAME = 40;

type Place = number | "any" | "watch";

const names = new Intl.Collator("en", { sensitivity: "base", ignorePunctuation: true });
const plain = (name: string) => name.replace(/\p{Default_Ignorable_Code_Point}/gu, "").trim();

/** Every place that a person can pick, beginning with whichever seat is free first. */
function usePlaces(): [Place, string][] {
  const { snapshot, info } = useTable();
  const { status, seats } = snapshot;
  const canGrow = status === "lobby" && seats.length < info.about.max_seats;
  let next = status === "lobby" ? "The next free seat" : "A bot's seat";
  if (!canGrow && !seats.some((seat) => seat.open)) next = "Watch until a seat is free";
  const bySeat = seats.flatMap(({ name, bot, open }, seat): [Place, string][] => {
    const team = teamOf(snapshot, seat);
    if (team.length) return [[seat, `Team up with ${team.map((person) => person.name).join(" & ")}`]];
    if (status === "over") return [];
    return [
      [seat, bot ? `${open ? "Take" : "Ask to take"} over from ${name} (bot)` : `Take seat ${seat + 1}`],
    ];
  });
  return [["any", next], ...bySeat, ["watch", "Watch and chat"]];
}

interface Question {
  namesake: PersonInfo;
  /** Takes whether she is that person, or null if she closes the question. */
  answer: (isSame: boolean | null) => void;
}

function NamesakeQuestion({ namesake: { name, online }, answer }: Question) {
  return (
    <Dialog title={`Are you ${name}?`} onClose={() => answer(null)}>
      <p>
        {name} already has a place at this table, on {online ? "another device" : "a device that is offline"}.
      </p>
      <button type="button" class="button primary" onClick={() => answer(true)}>
        Yes, move my place here
      </button>
      <button type="button" class="button" onClick={() => answer(false)}>
        No, I am someone else
      </button>
    </Dialog>
  );
}

interface JoinFormProps {
  label?: string;
  button?: string;
  onDone?: () => void;
}

export function JoinForm({ label = "Your name", button = "Join", onDone }: JoinFormProps) {
  const { snapshot, mine, send } = useTable();
  // Someone who was removed most likely wants the seat that a bot has kept for her.
  const kept = snapshot.seats.findIndex(
    ({ bot, open }, seat) => bot && !open && !teamOf(snapshot, seat).length,
  );
  const [picked, setPicked] = useState<Place>(snapshot.you.lost === "removed" && kept >= 0 ? kept : "any");
  const [question, setQuestion] = useState<Question | null>(null);
  const elsewhere = usePeopleElsewhere();
  const reclaim = useReclaim();
  const places = usePlaces();
  const place = places.find(([each]) => each === picked)?.[0] ?? "any";
  const enter = async (name: string) => {
    const namesake = elsewhere.find((person) => names.compare(plain(person.name), plain(name)) === 0);
    if (namesake) {
      const isSame = await new Promise<boolean | null>((answer) => setQuestion({ namesake, answer }));
      setQuestion(null);
      if (isSame !== false) return isSame !== null && reclaim([namesake]);
    }
    const seat = typeof place === "number" ? place : null;
    const token = newSeatToken(snapshot.code);
    return send({
      type: "join",
      token,
      name,
      seat,
      watch: place === "watch",
      may_add_seat: true,
      may_wait: true,
    });
  };
  const join = async (name: string) => {
    if (!(await enter(name))) return false;
    if (!mine.length) remember("name", name);
    onDone?.();
    return true;
  };
  const initial = mine.length ? "" : (recall("name") ?? "");
  return (
    <>
      <LineForm label={label} button={button} maxLength={MAX_NAME} initial={initial} onSubmit={join} />
      <Choice label="Where" value={place} options={places} onChange={setPicked} />
      {question && <NamesakeQuestion {...question} />}
    </>
  );
}

export function SeatChoice({ person }: { person: PersonInfo }) {
  const { mine, send } = useTable();
  const { id, seat, waits } = person;
  const places = usePlaces()
    .filter(([place]) => place !== "any" || seat === null)
    .map(([place, text]) => [place, place === seat ? "Stay" : text] as const);
  const choose = (place: Place) =>
    send(
      place === "any"
        ? { type: "wait_for_seat", person: id }
        : { type: "sit", person: id, seat: place === "watch" ? null : place },
      mine.includes(person) ? id : undefined,
    );
  return (
    <Choice<Place>
      label="Seat"
      value={seat ?? (waits ? "any" : "watch")}
      options={places}
      onChange={choose}
    />
  );
}
