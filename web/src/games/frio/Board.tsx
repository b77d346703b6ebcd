import "./board.css";
import type { Event, Layout, View } from "../../generated/frio";
import { type BoardProps, counted } from "../../sdk";
import { Chronicle, Reveal, turnLabel } from "./Chronicle";
import { IslandMap } from "./IslandMap";
import { PledgeList } from "./Pledges";

const TURNS_SHOWN = 8;
const LONGEST_CAPTION = 13;

export type FrioBoardProps = BoardProps<View, Layout, Event>;

const shortened = (name: string) =>
  name.length > LONGEST_CAPTION ? `${name.slice(0, LONGEST_CAPTION - 1)}…` : name;

export function Board({ view, layout, players, result }: FrioBoardProps) {
  const marks = players.map(({ name, awaited }, seat) => ({
    caption: [shortened(name), view.points[seat]].filter((part) => part !== null).join(" · "),
    trade: layout.regions[seat]?.trade,
    ready: !awaited && !result,
  }));
  const takesPledges = layout.pledges && view.turn > 1 && !result;
  return (
    <div class="frio board waters">
      <IslandMap history={view.history} marks={marks} />
      <aside class="scroll">
        <div>
          <h2>{turnLabel(view)}</h2>
          <p>
            {view.road
              ? `The road needs ${layout.upkeep} this turn.`
              : `A road costs ${layout.road_cost} in all.`}{" "}
            Up to {counted(layout.largest_raid, "ship")} will raid.{" "}
            {view.turns === null && "Any turn may be the last."}
          </p>
        </div>
        <Reveal history={view.history} />
        {takesPledges && <PledgeList pledges={view.pledges} />}
        <Chronicle
          history={view.history.slice(takesPledges ? -TURNS_SHOWN / 2 : -TURNS_SHOWN)}
          pastPledges={view.past_pledges}
        />
      </aside>
    </div>
  );
}
