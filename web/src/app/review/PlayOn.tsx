import { Swords } from "lucide-preact";
import { useState } from "preact/hooks";
import type { Command, GameInfo } from "../../generated/server";
import { recall } from "../../ui/browser/device";
import { navigate } from "../../ui/browser/router";
import { Choice } from "../../ui/parts/Choice";
import { DialogButton } from "../../ui/parts/Dialog";
import { openOnce, openRoom } from "../../ui/room/opening";
import { botLabel, byLevel } from "../../ui/words";
import { firstChoices, memoryFor } from "../home/alone";
import { setUp, sittingAlone } from "../home/openTable";
import { askingFor, type Playback, type Source } from "../replay/playback";

const FRIENDS = -1;

interface PlayOnProps {
  source: Source;
  playback: Playback;
  info: GameInfo;
  ownSeat?: number;
}

function Form({ source, playback: { page, position }, info, ownSeat }: PlayOnProps) {
  const [seat, setSeat] = useState(ownSeat ?? position.to_act[0] ?? 0);
  const [bot, setBot] = useState(() => firstChoices(info, recall(memoryFor(info))).bot);
  const [busy, setBusy] = useState(false);
  const open = async () => {
    const [path, record] = askingFor("play-on", source);
    const created = await openRoom(`${path}?step=${position.step}`, record ?? "");
    if (!created) return;
    const { code } = created;
    const commands: Command[] = [{ type: "set_pace", pace: "normal" }];
    if (seat !== FRIENDS) {
      commands.push(
        ...sittingAlone(
          { seats: page.names.length, seat, bot },
          code,
          seat === ownSeat ? page.names[seat] : undefined,
        ),
      );
      commands.push({ type: "pause", paused: false });
    }
    await setUp(created, commands);
    navigate(seat === FRIENDS ? `/t/${code}/screen` : `/t/${code}`);
  };
  const start = async (event: Event) => {
    event.preventDefault();
    setBusy(true);
    await openOnce(open);
    setBusy(false);
  };
  const seats = page.names.map((name, each) => [each, `${name}'s seat`] as const);
  return (
    <form class="stack" onSubmit={start}>
      <p>A new table starts in this position, with fresh luck. The finished game stays as it is.</p>
      <Choice
        label="You take"
        value={seat}
        options={[...seats, [FRIENDS, "No seat: this is the shared screen"]]}
        onChange={setSeat}
      />
      {seat === FRIENDS ? (
        <p class="muted">It opens paused. Friends join with its code and take over from bots. Then resume.</p>
      ) : (
        <Choice
          label="Level of the bots"
          value={bot}
          options={byLevel(info.bots).map((each) => [each, botLabel(each)] as const)}
          onChange={setBot}
        />
      )}
      <button type="submit" class="button primary large" disabled={busy}>
        {busy ? "Starting…" : "Start"}
      </button>
    </form>
  );
}

export function PlayOn(props: PlayOnProps) {
  const { source, playback, info } = props;
  // Whoever holds the record holds its secrets already.
  if (info.about.secrets_outlast_game && "code" in source) return null;
  const label = (
    <>
      <Swords aria-hidden /> Play on from here
    </>
  );
  if (playback.position.result || playback.position.step !== playback.step) {
    return (
      <button type="button" class="button primary play-on" disabled>
        {label}
      </button>
    );
  }
  return (
    <DialogButton label={label} title={`Play on from move ${playback.step}`} class="button primary play-on">
      <Form {...props} />
    </DialogButton>
  );
}
