import { Check } from "lucide-preact";
import { useState } from "preact/hooks";
import { toast } from "../../ui/parts/Toasts";
import { placeName, regionOf, SEATS, useLesson } from "../context";

/** "21", "2 1" and "2,1" are all defense 2 and road 1. */
function parse(text: string): [number, number] | null {
  const typed = text.normalize("NFKC").trim();
  const found = /^(\d)(\d)$/.exec(typed) ?? /^(\d{1,2})[\s,./;]+(\d{1,2})$/.exec(typed);
  return found && [Number(found[1]), Number(found[2])];
}

function SlipField({ place, ready, masked }: { place: number; ready: boolean; masked?: boolean }) {
  const { snapshot, send } = useLesson();
  const [refused, setRefused] = useState(false);
  const enter = async (field: HTMLInputElement) => {
    if (!field.value.trim()) return;
    const amounts = parse(field.value);
    if (!amounts) toast(`${placeName(place)}: type defense, then road, as in 2 1.`);
    const taken =
      amounts &&
      (await send({ type: "enter_slip", turn: snapshot.turn, place, defense: amounts[0], road: amounts[1] }));
    setRefused(!taken);
    if (taken) field.value = "";
  };
  const moveOn = (event: KeyboardEvent & { currentTarget: HTMLInputElement }) => {
    if (event.key !== "Enter") return;
    const fields = [...document.querySelectorAll<HTMLInputElement>(".slips input")];
    event.currentTarget.blur();
    fields[fields.indexOf(event.currentTarget) + 1]?.focus();
  };
  return (
    <label>
      <span>
        {regionOf(place)} {ready && <Check role="img" aria-label="entered" />}
      </span>
      <input
        class={masked ? "masked" : undefined}
        inputMode="decimal"
        autocomplete="off"
        aria-label={placeName(place)}
        aria-invalid={refused}
        onKeyDown={moveOn}
        onBlur={(event) => enter(event.currentTarget)}
      />
    </label>
  );
}

export function Slips({ masked }: { masked?: boolean }) {
  const { snapshot, send } = useLesson();
  const { islands, paused, milliseconds_left } = snapshot;
  return (
    <>
      <p class="muted">
        Type defense, then road, as 21 or 2 1, and press Enter for the next region. A slip replaces that
        region's draft.
        {masked && " What you type is hidden from the room."}
      </p>
      {milliseconds_left !== null && !paused && (
        <button type="button" class="button" onClick={() => send({ type: "pause", paused: true })}>
          Stop the clock while I type
        </button>
      )}
      {islands.map(
        ({ places, over }, island) =>
          !over && (
            <fieldset key={island} class="slips">
              <legend>Island {island + 1}</legend>
              {places.map(({ ready }, seat) => (
                <SlipField key={seat} place={island * SEATS + seat} ready={ready} masked={masked} />
              ))}
            </fieldset>
          ),
      )}
    </>
  );
}
