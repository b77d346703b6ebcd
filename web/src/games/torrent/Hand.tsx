import "./hand.css";
import { Lock } from "lucide-preact";
import type { File } from "../../generated/torrent";
import { Emblem, listing } from "../../sdk";
import { FileRow } from "./FileRow";
import { KindChips, LoadBar } from "./pieces";
import { Cohost, Draft, Offer, Prefer, Task } from "./tasks";
import { bandwidth, type TorrentHandProps } from "./types";

const titles = (files: File[]) => listing(files.map((file) => `“${file.title}”`));

function ServerSummary({ seat, view, layout, guide, players }: TorrentHandProps) {
  const server = view.servers[seat];
  const preference = view.preferences[seat];
  if (!server) return null;
  const hopesForBalance = preference?.length === layout.kinds.length && !view.balanced;
  const kicked = view.phase === "offer" ? view.last_kicks.filter((kick) => kick.seat === seat) : [];
  return (
    <section class="server" aria-label="Your server">
      <div class="nameplate">
        <Emblem seat={seat} />
        <strong class="clipped">{players[seat]?.name}</strong>
        <span class="free">
          <b>{bandwidth(server.free)}</b> free · <b>{guide.points_so_far}</b> points
        </span>
      </div>
      <LoadBar server={server} layout={layout} />
      {preference && (
        <p class="secret">
          <Lock role="img" aria-label="Your secret preference" />
          <KindChips kinds={preference} roomFor={3} />
          <b>×{guide.multipliers[preference[0] ?? "audio"]}</b>
          {hopesForBalance && `now, ×${layout.options.four_kinds_balanced} if balanced`}
        </p>
      )}
      {kicked.length > 0 && (
        <p class="risk">Overloaded! You kicked out {titles(kicked.map((kick) => kick.file))}.</p>
      )}
    </section>
  );
}

function whatWasSealed({ seat, view }: TorrentHandProps): string | undefined {
  if (view.phase === "offer")
    return view.own_offer ? `You offer ${titles([view.own_offer])}.` : "You have no seed left to offer.";
  if (view.phase === "prefer") return "Your preference is sealed.";
  if (view.phase === "draft")
    return view.last_drafter === seat
      ? "You pick last this round, and may take all that is left."
      : undefined;
  if (!view.own_request) return "Yours is the only offer this round.";
  const asked = view.offers.filter((file) => view.own_request?.includes(file.id));
  return `You asked to co-host ${titles(asked) || "nothing"}.`;
}

function Waiting(props: TorrentHandProps) {
  const { seat, view, guide } = props;
  const { seeds = [], cohosted = [] } = view.servers[seat] ?? {};
  const shelves = [
    ["In the market", view.market],
    ["Your seeds", seeds],
    ["You co-host", cohosted],
  ] as const;
  return (
    <Task title="Stand by" hint={whatWasSealed(props)}>
      {shelves.map(
        ([title, files]) =>
          files.length > 0 && [
            <h3 key={title}>{title}</h3>,
            ...files.map((file) => <FileRow key={file.id} file={file} guide={guide} />),
          ],
      )}
    </Task>
  );
}

const TASKS = { prefer: Prefer, draft: Draft, offer: Offer, cohost: Cohost, over: Waiting };

export function Hand(props: TorrentHandProps) {
  const Current = props.legalActions.length ? TASKS[props.view.phase] : Waiting;
  return (
    <div class="torrent hand sea">
      <ServerSummary {...props} />
      <Current key={props.prompt} {...props} />
    </div>
  );
}
