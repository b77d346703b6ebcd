/** The boxes that slips are typed into, for the open turn, its pledges or a correction. */
import { X } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useId, useState } from "preact/hooks";
import type { IslandInfo } from "../../../generated/classroom";
import { IconButton } from "../../../ui/parts/IconButton";
import { classes } from "../../../ui/words";
import { placeName, type Region, regionOf, regionsOf, useLesson } from "../../context";

interface SlipBoxProps {
  /** A pledge is public, so the projector does not hide it. */
  holds?: "slip" | "pledge";
  place: number;
  text: string;
  /** What the box means as it stands. On the projector, it must hold no figures. */
  note: ComponentChildren;
  state?: "entered" | "changed" | "refused";
  onType: (text: string) => void;
  onLeave?: () => void;
  onWithdraw?: () => void;
  children?: ComponentChildren;
}

function moveOn(event: KeyboardEvent & { currentTarget: HTMLInputElement }): void {
  if (event.key !== "Enter") return;
  const fields = [...document.querySelectorAll<HTMLInputElement>(".slips input")];
  const next = fields[fields.indexOf(event.currentTarget) + 1];
  event.preventDefault();
  if (next) next.focus();
  else event.currentTarget.blur();
}

export function SlipBox(props: SlipBoxProps) {
  const { holds = "slip", place, text, note, state, onType, onLeave, onWithdraw, children } = props;
  const isProjected = !useLesson().snapshot.console;
  const id = useId();
  return (
    <div class={classes("slip", state)}>
      <label for={id}>{regionOf(place)}</label>
      <div class="row nowrap">
        <input
          id={id}
          class={classes(isProjected && holds === "slip" && "masked")}
          inputMode="decimal"
          autocomplete="off"
          aria-label={placeName(place)}
          aria-describedby={`${id}note`}
          aria-invalid={state === "refused"}
          value={text}
          onFocus={(event) => event.currentTarget.select()}
          onInput={(event) => onType(event.currentTarget.value)}
          onKeyDown={moveOn}
          onBlur={onLeave}
        />
        {onWithdraw && (
          <IconButton icon={X} label={`Withdraw the ${holds} of ${placeName(place)}`} onClick={onWithdraw} />
        )}
      </div>
      <p id={`${id}note`}>{note}</p>
      {children}
    </div>
  );
}

interface SlipGridProps {
  isPlaying: (island: IslandInfo) => boolean;
  /** Once any region is on paper, the others' boxes stay out of the way of a hurried hand. */
  isExpected: (region: Region) => boolean;
  box: (region: Region) => ComponentChildren;
}

export function SlipGrid({ isPlaying, isExpected, box }: SlipGridProps) {
  const { islands } = useLesson().snapshot;
  const regions = regionsOf(islands).filter(({ island }) => isPlaying(island));
  const [showsAll, showAll] = useState(() => !regions.some(({ played_by }) => played_by === "paper"));
  // A box that has been shown stays, so that the others do not shift under her hand.
  const [seen] = useState(new Set<number>());
  for (const region of regions.filter(isExpected)) seen.add(region.place);
  const shown = regions.filter(({ place }) => showsAll || seen.has(place));
  return (
    <>
      {islands.map((island, number) => {
        const here = shown.filter((region) => region.island === island);
        return (
          here.length > 0 && (
            <fieldset key={number} class="slips">
              <legend>Island {number + 1}</legend>
              {here.map(box)}
            </fieldset>
          )
        );
      })}
      {shown.length < regions.length && (
        <button type="button" class="button" onClick={() => showAll(true)}>
          Show the other regions too
        </button>
      )}
    </>
  );
}
