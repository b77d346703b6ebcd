/** Who is where, who is connected and who has decided. */
import { Bot, Check, MessageCircleOff, WifiOff } from "lucide-preact";
import type { ComponentChildren } from "preact";
import type { Attendee, LessonControls } from "../../generated/classroom";
import { Choice } from "../../ui/parts/Choice";
import { ConfirmButton, DialogButton } from "../../ui/parts/Dialog";
import { classes } from "../../ui/words";
import { placeName, regionOf, SEATS, useLesson } from "../context";

function AttendeeButton({ attendee }: { attendee: Attendee }) {
  const { snapshot, send } = useLesson();
  const { id: person, place, online, muted, guest } = attendee;
  const name = snapshot.console?.full_names[person] ?? attendee.name;
  const label = (
    <>
      <span class="clipped">{name}</span>
      {guest && <span class="muted">(guest)</span>}
      {muted && <MessageCircleOff role="img" aria-label="muted" />}
      {!online && <WifiOff role="img" aria-label="offline" />}
    </>
  );
  const places = () =>
    Array.from({ length: snapshot.islands.length * SEATS }, (_, each) => [each, placeName(each)] as const);
  return (
    <DialogButton class="person" label={label} title={name}>
      {() => (
        <>
          <Choice<number | null>
            label="Move to"
            value={place}
            options={places()}
            onChange={(to) => to !== null && send({ type: "move_student", person, place: to })}
          />
          <button type="button" class="button" onClick={() => send({ type: "mute", person, muted: !muted })}>
            {muted ? "Unmute" : "Mute"}
          </button>
          <ConfirmButton
            label="Remove from the class"
            warning={`${name} will no longer count as present. A bot plays for an empty region.`}
            onConfirm={() => send({ type: "remove_student", person })}
          />
        </>
      )}
    </DialogButton>
  );
}

interface PeopleProps {
  controls: LessonControls;
  /** The console adds to each island and region what the projector must not show. */
  besideIsland?: (island: number) => ComponentChildren;
  besideRegion?: (place: number) => ComponentChildren;
}

export function People({ controls, besideIsland, besideRegion }: PeopleProps) {
  const { islands, phase } = useLesson().snapshot;
  const at = (place: number | null) =>
    controls.attendees
      .filter((each) => each.place === place)
      .map((each) => <AttendeeButton key={each.id} attendee={each} />);
  const unplaced = at(null);
  return (
    <div class="people">
      {unplaced.length > 0 && (
        <section class="card" aria-label="No region yet">
          <h3>No region yet</h3>
          <div class="row">{unplaced}</div>
        </section>
      )}
      {islands.map(({ places, over }, island) => (
        <section key={island} class="card" aria-label={`Island ${island + 1}`}>
          <header class="row">
            <h3 class="grow">
              Island {island + 1} {over && <span class="muted">finished</span>}
            </h3>
            {besideIsland?.(island)}
          </header>
          {places.map(({ bot, ready, members }, seat) => (
            <div key={seat} class={classes("region-row", ready && "ready")}>
              <span>
                {regionOf(seat)} {ready && <Check role="img" aria-label="ready" />}
              </span>
              <div class="row">
                {at(island * SEATS + seat)}
                {bot && (
                  <span class="muted">
                    <Bot aria-hidden /> {phase === "setup" ? "a bot, if nobody comes" : "a bot"}
                  </span>
                )}
                {!bot && !members && <span class="muted">on paper</span>}
              </div>
              {besideRegion?.(island * SEATS + seat)}
            </div>
          ))}
        </section>
      ))}
    </div>
  );
}
