import "./ending.css";
import { Crown } from "lucide-preact";
import type { Score } from "../../generated/torrent";
import { classes, counted, Emblem, listing, verdict } from "../../sdk";
import { KindIcon } from "./art";
import { KindChips } from "./pieces";
import { bandwidth, type TorrentBoardProps } from "./types";

function Ledger({
  seat,
  score,
  best,
  view,
  layout,
  players,
  result,
}: { seat: number; score: Score; best: number } & TorrentBoardProps) {
  const won = result?.winners.includes(seat);
  const parts = [
    ...score.kinds.map(({ kind, points }) => [kind, points] as const),
    ["bonus", score.cohost_points] as const,
    ["unused", score.unused_points] as const,
  ];
  return (
    <li class={classes("ledger", won && "won")}>
      <div class="who">
        <h3>
          <Emblem seat={seat} />
          <span class="clipped">{players[seat]?.name}</span>
          {won && <Crown role="img" aria-label="winner" />}
        </h3>
        <p>
          <span class="unseen">Preferred</span>
          <KindChips kinds={view.preferences[seat] ?? []} />
        </p>
      </div>
      <ul class="sums">
        {score.kinds.map(({ kind, influence, multiplier, points }) => (
          <li key={kind} class={classes(kind, multiplier > layout.options.other_kinds && "favoured")}>
            <b>
              <KindIcon kind={kind} named /> {points}
            </b>
            {influence} × {multiplier}
          </li>
        ))}
        <li class="bonus">
          <b>{score.cohost_points}</b>
          {counted(score.cohosts, "co-host")}
        </li>
        <li class="unused">
          <b>{score.unused_points}</b>
          {bandwidth(view.servers[seat]?.free ?? 0)} unused
        </li>
      </ul>
      <b class="total">{score.total}</b>
      <div class="haul" aria-hidden="true">
        {parts.map(([part, points]) => (
          <span key={part} class={part} style={{ width: `${(100 * points) / best}%` }} />
        ))}
      </div>
    </li>
  );
}

export function Ending(props: TorrentBoardProps) {
  const { view, layout, players, result } = props;
  const ranked = [...(view.scores ?? []).entries()].sort(([, one], [, other]) => other.total - one.total);
  const best = Math.max(1, ...(result?.scores ?? []));
  const lacking = view.shares.filter((share) => !share.above_line).map((share) => share.kind);
  const line = `${layout.options.balance_percent}%`;
  const names = players.map((player) => player.name);
  return (
    <div class="torrent ending sea">
      <header>
        <h2>{verdict(names, result?.winners ?? [])}!</h2>
        <p>
          Each kind scores its influence × your multiplier.{" "}
          {view.balanced
            ? `The network ended balanced: every kind topped ${line}.`
            : `The network ended unbalanced: ${listing(lacking)} did not top ${line}.`}
        </p>
      </header>
      <ol>
        {ranked.map(([seat, score]) => (
          <Ledger key={seat} seat={seat} score={score} best={best} {...props} />
        ))}
      </ol>
    </div>
  );
}
