import { Eye, Globe, GraduationCap, MonitorSmartphone, Tablet, User } from "lucide-preact";
import { useState } from "preact/hooks";
import type { EditionInfo, GameInfo } from "../../generated/server";
import { Link } from "../../ui/browser/router";
import { DialogButton } from "../../ui/parts/Dialog";
import { editionOption } from "../../ui/room/catalog";
import { RulebookButton } from "../../ui/room/Rulebook";
import { useGame } from "../clients";
import { AloneForm } from "./AloneForm";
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

interface PlayButtonsProps {
  info: GameInfo;
  title: string;
  variant: Variant;
  offersEditions?: boolean;
}

export function PlayButtons({ info, title, variant, offersEditions = false }: PlayButtonsProps) {
  const [busy, setBusy] = useState(false);
  const open = async (way: Way, chosen = variant) => {
    setBusy(true);
    await openTable(info.about, way, chosen);
    setBusy(false);
  };
  return (
    <div class="row">
      <DialogButton label="Play" title={`How will you play ${title}?`} class="button primary">
        {WAYS.map(([way, Icon, name, text]) => (
          <button key={way} type="button" class="way" disabled={busy} onClick={() => open(way)}>
            <Icon aria-hidden />
            <strong>{name}</strong>
            <span class="muted">{text}</span>
          </button>
        ))}
      </DialogButton>
      <DialogButton
        title={`Play ${info.about.title} alone`}
        label={
          <>
            <User aria-hidden /> Play alone
          </>
        }
      >
        <AloneForm
          {...{ info, variant, offersEditions, busy }}
          onStart={(chosen, alone) => open(alone, chosen)}
        />
      </DialogButton>
      <button type="button" class="button" disabled={busy} onClick={() => open("watch")}>
        <Eye aria-hidden /> Watch
      </button>
    </div>
  );
}

/** Each edition of a game has a card of its own. */
export function GameCard({ info, edition }: { info: GameInfo; edition?: EditionInfo }) {
  const { about } = info;
  const { blurb, minutes } = edition ?? about;
  const option = editionOption(info);
  const title = (edition && option?.choices[edition.name]) ?? about.title;
  const options = edition && option ? { [option.name]: edition.name } : {};
  const Cover = useGame(about.id)?.client.Cover;
  const players =
    about.min_seats < about.max_seats ? `${about.min_seats} to ${about.max_seats}` : about.min_seats;
  return (
    <article class="game-card" aria-label={title}>
      <div class="cover">{Cover && <Cover edition={edition?.name} />}</div>
      {(edition ?? info).has_lesson && (
        <Link class="button teach-me" to={`/learn/${about.id}${edition ? `/${edition.name}` : ""}`}>
          <GraduationCap aria-hidden /> Teach me
        </Link>
      )}
      <div class="stack">
        <div class="row">
          <h2 class="grow">
            {title} {edition && <small>{about.title}</small>}
          </h2>
          <RulebookButton about={about} edition={edition?.name} compact />
        </div>
        <p>{blurb}</p>
        <p class="muted">
          {players} players · {minutes} minutes {!edition && `· by ${about.designers}`}
        </p>
        <PlayButtons info={info} title={title} variant={{ options, recommended: true }} offersEditions />
      </div>
    </article>
  );
}
