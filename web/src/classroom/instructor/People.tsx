/** Who is where, who is connected and who has decided. */
import { Check, MessageCircleOff, WifiOff } from "lucide-preact";
import type { ComponentChildren } from "preact";
import type { Attendee, LessonControls, PlaceInfo } from "../../generated/classroom";
import { Choice } from "../../ui/parts/Choice";
import { ConfirmButton, DialogButton } from "../../ui/parts/Dialog";
import { classes } from "../../ui/words";
import { placeName, regionOf, regionsOf, SEATS, useLesson } from "../context";

type PlayedBy = PlaceInfo["played_by"];

function AttendeeButton({ attendee, place }: { attendee: Attendee; place: number | null }) {
  const { snapshot, send } = useLesson();
  const { id: person, name, online, muted, guest } = attendee;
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
            options={place === null ? [[null, "No region"], ...places()] : places()}
            onChange={(to) => to !== null && send({ type: "move_student", person, place: to })}
          />
          <button type="button" class="button" onClick={() => send({ type: "mute", person, muted: !muted })}>
            {muted ? "Unmute" : "Mute"}
          </button>
          <ConfirmButton
            label="Remove from the class"
            warning={`${name} will leave the class, and count as present only if you mark that. A bot plays for an empty region.`}
            onConfirm={() => send({ type: "remove_student", person })}
          />
        </>
      )}
    </DialogButton>
  );
}

export function SetManyRegions() {
  const { snapshot, send } = useLesson();
  const regions = regionsOf(snapshot.islands);
  const empty = regions.filter(({ members, played_by }) => !members && played_by === "phones");
  const offers = [
    ["Regions without students on paper", empty, "paper"],
    ["Every region on paper", regions.filter(({ played_by }) => played_by !== "paper"), "paper"],
    ["Every region on phones", regions.filter(({ played_by }) => played_by !== "phones"), "phones"],
  ] as const;
  return (
    <DialogButton label="Paper or phones" title="Paper or phones">
      {(close) => (
        <>
          <p>A region on paper hands in a slip each turn. The turn waits for it, and no bot plays it.</p>
          {offers.map(([label, changed, by]) => (
            <button
              key={label}
              type="button"
              class="button"
              disabled={!changed.length}
              onClick={async () => {
                if (await send({ type: "set_played_by", places: changed.map(({ place }) => place), by }))
                  close();
              }}
            >
              {label} ({changed.length})
            </button>
          ))}
        </>
      )}
    </DialogButton>
  );
}

function PlayedByChoice({ place, info }: { place: number; info: PlaceInfo }) {
  const { send } = useLesson();
  return (
    <Choice<PlayedBy>
      hideLabel
      label={`Who plays ${placeName(place)}`}
      value={info.played_by}
      options={[
        ["phones", "Phones"],
        ["paper", "Paper"],
        ["bot", "Bot"],
      ]}
      onChange={(by) => send({ type: "set_played_by", places: [place], by })}
    />
  );
}

function standIn({ played_by, members, bot, slip }: PlaceInfo, phase: string): string {
  if (slip) return "slip entered";
  if (played_by === "paper") return phase === "deciding" ? "no slip yet" : "";
  if (!bot || members || played_by === "bot") return "";
  return phase === "setup" ? "a bot, if nobody comes" : "a bot stands in";
}

interface PeopleProps {
  controls: LessonControls;
  /** The console adds to each island and region what the projector must not show. */
  besideIsland?: (island: number) => ComponentChildren;
  besideRegion?: (place: number) => ComponentChildren;
}

export function People({ controls, besideIsland, besideRegion }: PeopleProps) {
  const { islands, phase } = useLesson().snapshot;
  const buttons = (attendees: Attendee[], place: number | null) =>
    attendees.map((each) => <AttendeeButton key={each.id} attendee={each} place={place} />);
  const unplaced = buttons(controls.unplaced, null);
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
          {places.map((info, seat) => {
            const place = island * SEATS + seat;
            return (
              <div key={seat} class={classes("region-row", info.ready && "ready")}>
                <span>
                  {regionOf(seat)} {info.ready && <Check role="img" aria-label="ready" />}
                </span>
                <div class="row">
                  {buttons(controls.teams[island]?.[seat] ?? [], place)}
                  {!over && <span class="muted">{standIn(info, phase)}</span>}
                </div>
                {!over && <PlayedByChoice place={place} info={info} />}
                {besideRegion?.(place)}
              </div>
            );
          })}
        </section>
      ))}
    </div>
  );
}
