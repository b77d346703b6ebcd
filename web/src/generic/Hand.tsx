import { EyeOff } from "lucide-preact";
import type { GameInfo } from "../generated/server";
import type { HandProps } from "../sdk";
import { Spread } from "./Board";
import { Moves } from "./Moves";
import { movesOf } from "./narrowing";
import { PlayerCard } from "./PlayerCard";
import { fieldsOf, same, sortFields } from "./shapes";
import { Fields } from "./Value";

export function Hand(props: HandProps<unknown, unknown, unknown, unknown> & { info: GameInfo }) {
  const { seat, view, layout, players, info } = props;
  const sorted = (shown: unknown) =>
    sortFields([...fieldsOf(shown), ...fieldsOf(layout)], players.length, info.plain_lists);
  const { common, bySeat } = sorted(view);
  const onTable = sorted(props.tableView);
  const yours = [
    ...common.filter((field) => !onTable.common.some((each) => same(each, field))),
    ...(bySeat[seat] ?? []).filter((field) => !onTable.bySeat[seat]?.some((each) => same(each, field))),
  ];
  const cards = players
    .map((_, offset) => (seat + offset) % players.length)
    .map((each) => (
      <PlayerCard key={each} seat={each} players={players} fields={bySeat[each]}>
        {each === seat && <span class="tag">You</span>}
      </PlayerCard>
    ));
  return (
    <div class="generic generic-hand">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <section class="own-view" aria-label="What you can see" tabIndex={0}>
        {yours.length > 0 && (
          <div class="secrets">
            <EyeOff role="img" aria-label="Only you see this" />
            <Fields fields={yours} players={players} kind="lines" />
          </div>
        )}
        <Spread common={common.filter((field) => !yours.includes(field))} players={players} cards={cards} />
      </section>
      <Moves
        key={props.prompt}
        moves={movesOf(props.legalActions, props.labels)}
        players={players}
        awaited={players[seat]?.awaited ?? false}
        blocked={props.blocked}
        act={props.act}
      />
    </div>
  );
}
