import { ArrowUp, Bot, X } from "lucide-preact";
import type { PersonInfo } from "../../../generated/server";
import { Choice } from "../../../ui/parts/Choice";
import { Emblem } from "../../../ui/parts/Emblem";
import { IconButton } from "../../../ui/parts/IconButton";
import { botLabel, byLevel } from "../../../ui/words";
import { teamOf, useTable } from "../context";
import { PersonButton } from "./PersonButton";

function Occupants({ seat }: { seat: number }) {
  const { snapshot, info, send } = useTable();
  const team = teamOf(snapshot, seat);
  const { name, bot = null } = snapshot.seats[seat] ?? {};
  if (team.length) {
    return (
      <>
        {team.map((person) => (
          <PersonButton key={person.id} person={person} />
        ))}
        {bot && <span class="muted">a bot is playing</span>}
      </>
    );
  }
  if (snapshot.status === "over" && !bot) return <span class="person muted">{name} (gone)</span>;
  if (snapshot.you.has_controls && snapshot.status !== "over") {
    const open = snapshot.status === "lobby" ? ([[null, "Open seat"]] as const) : [];
    // A program may have seated a bot that the lobby does not offer.
    const bots = [...new Set([...byLevel(info.bots), ...(bot ? [bot] : [])])];
    return (
      <Choice<string | null>
        hideLabel
        label={`Seat ${seat + 1}`}
        value={bot}
        options={[...open, ...bots.map((each) => [each, `${botLabel(each)} bot`] as const)]}
        onChange={(chosen) => send({ type: "set_bot", seat, bot: chosen })}
      />
    );
  }
  return (
    <span class="person muted">
      {bot && <Bot aria-hidden />} {bot ? `${name}: ${botLabel(bot).toLowerCase()} bot` : "Open seat"}
    </span>
  );
}

function Unseated({ label, people }: { label: string; people: PersonInfo[] }) {
  if (!people.length) return null;
  return (
    <div class="row">
      <span class="muted">{label}</span>
      {people.map((person) => (
        <PersonButton key={person.id} person={person} />
      ))}
    </div>
  );
}

export function SeatList() {
  const { snapshot, info, send } = useTable();
  const arranging = snapshot.you.has_controls && snapshot.status === "lobby";
  const unseated = snapshot.people.filter((person) => person.seat === null && !person.request);
  return (
    <>
      <ol class="list" aria-label="Seats">
        {snapshot.seats.map((_, seat) => (
          <li key={seat} class="seat-row">
            <Emblem seat={seat} />
            {info.about.seat_titles[seat] && <span class="seat-title">{info.about.seat_titles[seat]}</span>}
            <div class="row grow">
              <Occupants seat={seat} />
            </div>
            {arranging && (
              <>
                <IconButton
                  icon={ArrowUp}
                  label={`Move seat ${seat + 1} up`}
                  disabled={seat === 0}
                  onClick={() => send({ type: "swap_seats", seat, other: seat - 1 })}
                />
                <IconButton
                  icon={X}
                  label={`Take away seat ${seat + 1}`}
                  disabled={snapshot.seats.length <= info.about.min_seats}
                  onClick={() => send({ type: "drop_seat", seat })}
                />
              </>
            )}
          </li>
        ))}
      </ol>
      <Unseated label="Waiting for a seat:" people={unseated.filter(({ waits }) => waits)} />
      <Unseated label="Watching:" people={unseated.filter(({ waits }) => !waits)} />
    </>
  );
}
