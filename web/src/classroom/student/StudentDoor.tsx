/** A student's way in: who she is, then where she sits. */
import { useState } from "preact/hooks";
import { REGION_NAMES } from "../../games/frio/geography";
import { newSeatToken } from "../../ui/browser/device";
import { Choice } from "../../ui/parts/Choice";
import { LineForm } from "../../ui/parts/LineForm";
import { Message } from "../../ui/parts/Message";
import { LOSSES } from "../../ui/room/common";
import { SEATS, useLesson } from "../context";

export function SayWho() {
  const { snapshot, send } = useLesson();
  const [exception, setException] = useState(false);
  const { code, has_roster, lost } = snapshot;
  const [returning, setReturning] = useState(false);
  const listed = has_roster && !exception;
  const enter = (who: string) =>
    send({ type: "enter", who, token: newSeatToken(code), guest: !listed, returning: returning && !listed });
  return (
    <Message title="The Isle of Frio">
      <p class="muted">
        Class <span class="code">{code}</span>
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

export function ChoosePlace({ name }: { name: string }) {
  const { snapshot, send } = useLesson();
  const [island, setIsland] = useState(0);
  const { islands, team_size, phase } = snapshot;
  const choose = (place: number | "any" | "new_team") => () => send({ type: "choose_place", place });
  return (
    <Message title={`Hello, ${name}`}>
      <p>Your region decides together, so sit with your team.</p>
      <button type="button" class="button primary large" onClick={choose("any")}>
        Place me anywhere
      </button>
      {phase === "setup" && team_size > 1 && (
        <button type="button" class="button" onClick={choose("new_team")}>
          Start a team for the people beside me
        </button>
      )}
      <h2 class="small">Or join a neighbour's region</h2>
      <Choice
        label="Island"
        value={island}
        options={islands.map((_, number) => [number, `Island ${number + 1}`] as const)}
        onChange={setIsland}
      />
      <div class="region-grid">
        {islands[island]?.places.map(({ members }, seat) => (
          <button key={seat} type="button" class="button" onClick={choose(island * SEATS + seat)}>
            {REGION_NAMES[seat]}
            <span class="muted">{members >= team_size ? "full" : `${members}/${team_size}`}</span>
          </button>
        ))}
      </div>
    </Message>
  );
}
