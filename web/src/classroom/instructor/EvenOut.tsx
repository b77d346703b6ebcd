/** Evening out the teams, which shows what it would do before it does it. It is safe to project. */
import { useState } from "preact/hooks";
import type { Regrouping } from "../../generated/classroom";
import { useFetched } from "../../ui/browser/http";
import { Choice } from "../../ui/parts/Choice";
import { DialogButton } from "../../ui/parts/Dialog";
import { counted } from "../../ui/words";
import { MOST_ISLANDS, placeName, useLesson } from "../context";

function consequences(plan: Regrouping, islandsNow: number): string[] {
  const { islands, moves, chosen_teams, smallest, largest, bots } = plan;
  const sizes = smallest === largest ? counted(largest, "student") : `${smallest} to ${largest} students`;
  const dropped = islandsNow - islands;
  return [
    moves.length ? `${counted(moves.length, "student")} will move.` : "Nobody needs to move.",
    largest ? `Teams on phones will have ${sizes}.` : "",
    chosen_teams.length
      ? `${counted(chosen_teams.length, "team")} that students chose will stay together. To split one, tap a name on the console and move her.`
      : "",
    dropped === 1 ? `Island ${islandsNow} will be dropped.` : "",
    dropped > 1 ? `Islands ${islands + 1} to ${islandsNow} will be dropped.` : "",
    dropped < 0 ? `${counted(-dropped, "island")} will be added.` : "",
    bots ? `${counted(bots, "region")} will be left to a bot.` : "No region will be left to a bot.",
  ].filter(Boolean);
}

function Preview({ onDone }: { onDone: () => void }) {
  const { snapshot, hostToken, send } = useLesson();
  const { code, version, islands } = snapshot;
  const [chosen, choose] = useState<number | null>(null);
  const { value: plan, error } = useFetched<Regrouping>(
    `/client/classes/${code}/regrouping?at=${version}${chosen ? `&islands=${chosen}` : ""}`,
    hostToken,
  );
  const count = chosen ?? plan?.islands ?? islands.length;
  const isNeeded = plan?.islands === count && (plan.moves.length > 0 || count !== islands.length);
  const agree = async () => {
    if (await send({ type: "regroup", islands: count, previewed: plan?.fingerprint })) onDone();
  };
  return (
    <>
      <Choice
        label="Islands"
        value={count}
        options={Array.from({ length: MOST_ISLANDS }, (_, index) => [index + 1, String(index + 1)] as const)}
        onChange={choose}
      />
      <p role="status" class={error ? "problem-text" : undefined}>
        {plan ? consequences(plan, islands.length).join(" ") : error}
      </p>
      {plan && plan.moves.length > 0 && (
        <table class="moves" aria-label="Moves">
          <thead>
            <tr>
              <th>Student</th>
              <th>From</th>
              <th>To</th>
            </tr>
          </thead>
          <tbody>
            {plan.moves.map(({ person, name, origin, place }) => (
              <tr key={person}>
                <td>{name}</td>
                <td>{origin === null ? "No region" : placeName(origin)}</td>
                <td>{placeName(place)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      <footer class="row dialog-footer">
        <button type="button" class="button primary" disabled={!isNeeded} onClick={agree}>
          Even them out
        </button>
      </footer>
    </>
  );
}

export function EvenOut() {
  return (
    <DialogButton label="Even out the teams" title="Even out the teams" wide>
      {(close) => <Preview onDone={close} />}
    </DialogButton>
  );
}
