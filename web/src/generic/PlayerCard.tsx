import type { ComponentChildren } from "preact";
import { classes, Emblem, type Player, seatClass } from "../sdk";
import type { Field } from "./shapes";
import { Fields } from "./Value";

interface PlayerCardProps {
  seat: number;
  players: Player[];
  fields: Field[] | undefined;
  lit?: boolean;
  /** Goes beside the name. */
  children?: ComponentChildren;
}

export function PlayerCard({ seat, players, fields = [], lit, children }: PlayerCardProps) {
  const name = players[seat]?.name;
  return (
    <section class={classes("player-card", seatClass(seat), lit && "lit")} aria-label={name}>
      <header>
        <Emblem seat={seat} />
        <h3 class="clipped grow">{name}</h3>
        {children}
      </header>
      <Fields fields={fields} players={players} kind="lines" />
    </section>
  );
}
