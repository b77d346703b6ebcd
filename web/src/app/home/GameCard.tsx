import { Eye, Globe, MonitorSmartphone, Tablet, User } from "lucide-preact";
import { useState } from "preact/hooks";
import type { About } from "../../generated/server";
import { DialogButton } from "../../ui/parts/Dialog";
import { RulebookButton } from "../../ui/room/Rulebook";
import { useGame } from "../clients";
import { openTable, type Variant, type Way } from "./openTable";

const WAYS = [
  [
    "screen",
    MonitorSmartphone,
    "Shared screen and phones",
    "This device is the board. Everyone scans a code to join.",
  ],
  [
    "remote",
    Globe,
    "Everyone on their own device",
    "Each player gets board and hand, near or far. You play here.",
  ],
  ["pass", Tablet, "Pass this device round", "No phones needed. A curtain falls between secret hands."],
] as const;

export function PlayButtons({ about, variant }: { about: About; variant?: Variant }) {
  const [busy, setBusy] = useState(false);
  const open = (way: Way) => async () => {
    setBusy(true);
    await openTable(about, way, variant);
    setBusy(false);
  };
  return (
    <div class="row">
      <DialogButton label="Play" title={`How will you play ${about.title}?`} class="button primary">
        {WAYS.map(([way, Icon, title, text]) => (
          <button key={way} type="button" class="way" disabled={busy} onClick={open(way)}>
            <Icon aria-hidden />
            <strong>{title}</strong>
            <span class="muted">{text}</span>
          </button>
        ))}
      </DialogButton>
      <button type="button" class="button" disabled={busy} onClick={open("alone")}>
        <User aria-hidden /> Play alone
      </button>
      <button type="button" class="button" disabled={busy} onClick={open("watch")}>
        <Eye aria-hidden /> Watch
      </button>
    </div>
  );
}

export function GameCard({ about }: { about: About }) {
  const Cover = useGame(about.id)?.client.Cover;
  const players =
    about.min_seats < about.max_seats ? `${about.min_seats} to ${about.max_seats}` : about.min_seats;
  return (
    <article class="game-card" aria-label={about.title}>
      <div class="cover">{Cover && <Cover />}</div>
      <div class="stack">
        <div class="row">
          <h2 class="grow">{about.title}</h2>
          <RulebookButton about={about} compact />
        </div>
        <p>{about.blurb}</p>
        <p class="muted">
          {players} players · {about.minutes} minutes · by {about.designers}
        </p>
        <PlayButtons about={about} />
      </div>
    </article>
  );
}
