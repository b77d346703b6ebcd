import { useState } from "preact/hooks";
import type { GameInfo } from "../../generated/server";
import { recall, remember } from "../../ui/browser/device";
import { Choice } from "../../ui/parts/Choice";
import { Segments } from "../../ui/parts/Segments";
import { editionOption } from "../../ui/room/catalog";
import { botLabel, byLevel, counted } from "../../ui/words";
import { type Alone, firstChoices, memoryFor, seatCountsOf, sidesOf, written } from "./alone";
import type { Variant } from "./openTable";

const MOST_LEVELS_IN_SIGHT = 3;

interface AloneFormProps {
  info: GameInfo;
  variant: Variant;
  offersEditions: boolean;
  busy: boolean;
  onStart: (variant: Variant, alone: Alone) => void;
}

export function AloneForm({ info, variant, offersEditions, busy, onStart }: AloneFormProps) {
  const memory = memoryFor(info);
  const [alone, setAlone] = useState(() => firstChoices(info, recall(memory), variant.seats));
  const [options, setOptions] = useState(variant.options);
  const { seats, seat, bot } = alone;
  const edition = offersEditions && editionOption(info);
  const sides = sidesOf(info);
  const counts = seatCountsOf(info);
  const levels = byLevel(info.bots).map((each) => [each, botLabel(each)] as const);
  const Levels = levels.length > MOST_LEVELS_IN_SIGHT ? Choice : Segments;
  const start = (event: Event) => {
    event.preventDefault();
    remember(memory, written(alone));
    onStart({ ...variant, seats, options }, alone);
  };
  return (
    <form class="stack alone" onSubmit={start}>
      {edition && (
        <Segments
          label={edition.title}
          value={options[edition.name] ?? edition.default}
          options={Object.entries(edition.choices)}
          onChange={(chosen) => setOptions({ ...options, [edition.name]: chosen })}
        />
      )}
      {sides.length > 1 && (
        <Segments
          label="You play"
          value={seat}
          options={sides}
          onChange={(chosen) => setAlone({ bot, seat: chosen, seats: Math.max(seats, chosen + 1) })}
        />
      )}
      {counts.length > 1 && (
        <Segments
          label="Number of bots"
          value={seats}
          options={counts.map((count) => [count, `${count - 1}`])}
          isUnavailable={(count) => count <= seat}
          onChange={(chosen) => setAlone({ ...alone, seats: chosen })}
        />
      )}
      {seats > 1 && (
        <Levels
          label="Level of the bots"
          value={bot}
          options={levels}
          onChange={(chosen) => setAlone({ ...alone, bot: chosen })}
        />
      )}
      <p class="muted" aria-live="polite">
        {seat >= info.about.min_seats
          ? `${info.about.seat_titles[seat]} needs at least ${counted(seat, "bot")}.`
          : `You and ${counted(seats - 1, "bot")}.`}
      </p>
      <button type="submit" class="button primary large" disabled={busy}>
        {busy ? "Starting…" : "Start"}
      </button>
    </form>
  );
}
