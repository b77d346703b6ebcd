import type { ComponentChildren } from "preact";
import type { GameInfo } from "../generated/server";
import type { BoardProps, Player } from "../sdk";
import { Fitted } from "./Fitted";
import { PlayerCard } from "./PlayerCard";
import { type Field, fieldsOf, gridOf, type Sorted, sortFields, withCounts } from "./shapes";
import { Fields } from "./Value";

export type TableProps = BoardProps<unknown, unknown, unknown> & { info: GameInfo };

export function tableOf({ view, layout, players, info }: TableProps): Sorted {
  return sortFields([...fieldsOf(view), ...fieldsOf(layout)], players.length, info.plain_lists);
}

interface SpreadProps {
  common: Field[];
  players: Player[];
  cards: ComponentChildren;
}

/** Grids lie on one side, where there is room, and everything else on the other. */
export function Spread({ common, players, cards }: SpreadProps) {
  const grids = common.filter(([, value]) => gridOf(value));
  const rest = common.filter((field) => !grids.includes(field));
  const columns = players.length > 3 ? Math.ceil(players.length / 2) : players.length;
  return (
    <>
      <Fields fields={grids} players={players} kind="panels" />
      <div class="spread">
        <Fields fields={withCounts(rest)} players={players} kind="panels" />
        <div class="player-cards" style={{ "--columns": columns }}>
          {cards}
        </div>
      </div>
    </>
  );
}

export function Board(props: TableProps) {
  const { players } = props;
  const { common, bySeat } = tableOf(props);
  const cards = players.map(({ awaited, offline }, seat) => (
    <PlayerCard key={seat} seat={seat} players={players} fields={bySeat[seat]} lit={awaited}>
      {(awaited || offline) && <span class="tag">{offline ? "Offline" : "To play"}</span>}
    </PlayerCard>
  ));
  return (
    <Fitted>
      <Spread common={common} players={players} cards={cards} />
    </Fitted>
  );
}
