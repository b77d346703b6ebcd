import type { Account } from "../../generated/frio";
import { counted, verdict } from "../../sdk";
import type { FrioBoardProps } from "./Board";
import { Reveal } from "./Chronicle";
import { IslandMap } from "./IslandMap";

/** Only a region's own points can be explained: the others' spending stays secret for good. */
export function OwnAccount({ start, accounts }: { start: number; accounts: Account[] }) {
  if (!accounts.length) return null;
  const total = (field: keyof Account) => accounts.reduce((sum, account) => sum + account[field], 0);
  return (
    <p>
      You began with {start}, spent {total("defense")} on defense and {total("road")} on the road, gained{" "}
      {total("traded")} by trade and lost {total("plundered")} to pirates:{" "}
      <b>{counted(accounts.at(-1)?.points ?? 0, "point")}</b>.
    </p>
  );
}

export function Ending({ view, layout, players, result }: FrioBoardProps) {
  const scores = result?.scores ?? [];
  const names = players.map((player) => player.name);
  const roadTurns = view.history.filter((report) => report.road).length;
  const repelled = view.history.filter((report) => report.repelled).length;
  const marks = layout.regions.map(({ trade }, seat) => ({
    trade,
    caption: counted(scores[seat] ?? 0, "point"),
  }));
  return (
    <div class="frio board waters ending">
      <IslandMap history={view.history} marks={marks} />
      <aside class="scroll">
        <div>
          <h2>{verdict(names, result?.winners ?? [])}</h2>
          <p>
            The island's {layout.start * scores.length} points became{" "}
            {scores.reduce((sum, each) => sum + each, 0)}. The road stood on {roadTurns} of{" "}
            {counted(view.history.length, "turn")}, and the pirates were beaten off on {repelled}. Who paid
            stays secret.
          </p>
          <OwnAccount start={layout.start} accounts={view.accounts} />
        </div>
        <ol class="standings">
          {[...scores.entries()]
            .sort(([, one], [, other]) => other - one)
            .map(([seat, score]) => (
              <li
                key={seat}
                class={`land-${seat}`}
                style={{ "--share": `${(100 * score) / (layout.cap || 1)}%` }}
              >
                <span class="clipped">
                  {layout.regions[seat]?.name} · {names[seat]}
                </span>
                <b>{score}</b>
              </li>
            ))}
        </ol>
        <Reveal history={view.history} />
      </aside>
    </div>
  );
}
