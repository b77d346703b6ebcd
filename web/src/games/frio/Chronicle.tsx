/** The turns so far, in words and figures. */
import { Coins, Route, Sailboat } from "lucide-preact";
import type { Account, Report, View } from "../../generated/frio";
import { classes } from "../../sdk";
import { REGION_NAMES } from "./geography";
import { raidNews, roadNews, useIsLive } from "./IslandMap";
import { pledgedFor } from "./Pledges";

/** Road, trade, then the ships, in step with the map. */
export function Reveal({ history, account }: { history: Report[]; account?: Account }) {
  const live = useIsLive(history);
  const report = history.at(-1);
  if (!report) return null;
  const trade = account ? `You gain ${account.traded} by trade` : "Every region trades";
  return (
    <ol key={report.turn} class={classes("reveal", live && "live")} aria-label={`Turn ${report.turn}`}>
      <li>
        <Route aria-hidden /> {roadNews(history)}
      </li>
      <li>
        <Coins aria-hidden /> {report.road ? trade : "No trade"}
      </li>
      <li class={report.repelled ? "good" : "bad"}>
        <Sailboat aria-hidden /> {raidNews(report)}
        {account?.plundered ? `. You lose ${account.plundered}` : ""}
      </li>
    </ol>
  );
}

interface ChronicleProps {
  history: Report[];
  accounts?: Account[];
  pastPledges?: View["past_pledges"];
}

export function Chronicle({ history, accounts = [], pastPledges = [] }: ChronicleProps) {
  if (!history.length) return null;
  return (
    <table class="chronicle">
      <thead>
        <tr>
          <th>Turn</th>
          <th>Road</th>
          <th>Defense</th>
          <th>Raid</th>
          {accounts.length > 0 && <th>You</th>}
        </tr>
      </thead>
      <tbody>
        {[...history].reverse().map(({ turn, road, defense, parties, target, repelled }) => {
          const own = accounts[turn - 1];
          const pledges = pastPledges[turn - 1];
          return (
            <tr key={turn}>
              <td>{turn}</td>
              <td>{road ? "yes" : "no"}</td>
              <td>
                {defense}
                {pledges?.some(Boolean) && <small> ({pledgedFor("defense", pledges)} pledged)</small>}
              </td>
              <td class={repelled ? "good" : "bad"}>
                {parties} {repelled ? "missed" : "hit"} {REGION_NAMES[target]}
              </td>
              {own && <td>{own.points}</td>}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

export function turnLabel({ turn, turns }: { turn: number; turns: number | null }): string {
  return `Turn ${turn}${turns === null ? "" : ` of ${turns}`}`;
}
