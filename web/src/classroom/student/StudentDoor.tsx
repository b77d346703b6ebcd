/** A student's way in: who she is, then where she sits. */
import { ChevronLeft, ChevronRight } from "lucide-preact";
import { useState } from "preact/hooks";
import { REGION_NAMES } from "../../games/frio/geography";
import type { Me, Vacancies } from "../../generated/classroom";
import { newSeatToken } from "../../ui/browser/device";
import { IconButton } from "../../ui/parts/IconButton";
import { LineForm } from "../../ui/parts/LineForm";
import { Message } from "../../ui/parts/Message";
import { MOST_ISLANDS, placeName, SEATS, useLesson } from "../context";
import { useLookingAt } from "../viewing";

const LOSSES = {
  removed: "The instructor has removed you from this class.",
  moved: "Your place has moved to another phone.",
  declined: "This phone was not let in. Ask again, or speak to the instructor.",
};

export function SayWho() {
  const { snapshot, send } = useLesson();
  const [exception, setException] = useState(false);
  const { code, name, has_roster, lost } = snapshot;
  const [returning, setReturning] = useState(false);
  const listed = has_roster && !exception;
  const enter = (who: string) =>
    send({ type: "enter", who, token: newSeatToken(code), guest: !listed, returning: returning && !listed });
  return (
    <Message title="The Isle of Frio">
      <p class="muted">
        {name || "Class"} <span class="code">{code}</span>
      </p>
      {lost && <p class="notice">{LOSSES[lost]}</p>}
      <LineForm
        label={listed ? "Your student id or name" : "Your name"}
        button="Join"
        maxLength={100}
        onSubmit={enter}
      />
      {has_roster && (
        <label class="tick">
          <input type="checkbox" checked={exception} onChange={() => setException(!exception)} /> I am a
          guest, not on the class list
        </label>
      )}
      {!listed && (
        <label class="tick">
          <input type="checkbox" checked={returning} onChange={() => setReturning(!returning)} /> I was here
          before, on another phone
        </label>
      )}
    </Message>
  );
}

/** The phone is told of one island at a time, so it does not know how many there are. */
function IslandStepper({ vacancies: { island, is_last } }: { vacancies: Vacancies }) {
  const [asked, ask] = useState(island);
  const [typed, setTyped] = useState<string | null>(null);
  useLookingAt(asked);
  const go = (number: number) => ask(Math.min(MOST_ISLANDS - 1, number));
  const type = (text: string) => {
    setTyped(text);
    if (Number.parseInt(text, 10) > 0) go(Number.parseInt(text, 10) - 1);
  };
  return (
    <div class="row nowrap island-stepper">
      <IconButton
        icon={ChevronLeft}
        label="Previous island"
        repeats
        disabled={!island}
        onClick={() => go(island - 1)}
      />
      <label class="choice">
        <span>Island</span>
        <input
          inputMode="numeric"
          value={typed ?? island + 1}
          onFocus={(event) => event.currentTarget.select()}
          onInput={(event) => type(event.currentTarget.value)}
          onBlur={() => {
            setTyped(null);
            if (is_last) ask(island); // She may have typed a number past the last island.
          }}
        />
      </label>
      <IconButton
        icon={ChevronRight}
        label="Next island"
        repeats
        disabled={is_last}
        onClick={() => go(island + 1)}
      />
    </div>
  );
}

export function ChoosePlace({ me: { name, turned_away } }: { me: Me }) {
  const { snapshot, send } = useLesson();
  const { vacancies, team_size, phase } = snapshot;
  if (!vacancies) return null;
  const choose = (place: number | "any" | "new_team") => () => send({ type: "choose_place", place });
  return (
    <Message title={`Hello, ${name}`}>
      {turned_away !== null && (
        <p class="notice" role="status">
          You were not let into {placeName(turned_away)}. Choose again, or speak to the instructor.
        </p>
      )}
      <p>Your region decides together, so sit with your team.</p>
      <button type="button" class="button primary large" onClick={choose("any")}>
        Place me anywhere
      </button>
      {phase === "setup" && team_size > 1 && (
        <button type="button" class="button" onClick={choose("new_team")}>
          Start a team for the people beside me
        </button>
      )}
      <h2 class="small">
        Or join a neighbour's region{vacancies.island > 0 && ` on island ${vacancies.island + 1}`}
      </h2>
      {(vacancies.island > 0 || !vacancies.is_last) && <IslandStepper vacancies={vacancies} />}
      <div class="region-grid">
        {vacancies.places.map(([members, by], seat) => (
          <button key={seat} type="button" class="button" onClick={choose(vacancies.island * SEATS + seat)}>
            {REGION_NAMES[seat]}
            <span class="muted">
              {by !== "phones" ? by : members >= team_size ? "full" : `${members}/${team_size}`}
            </span>
          </button>
        ))}
      </div>
    </Message>
  );
}
