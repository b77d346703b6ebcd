import "./board.css";
import type { ComponentChildren } from "preact";
import type { Charge, Piece } from "../../generated/rivendell";
import { classes, verdict } from "../../sdk";
import { Face } from "./art/Portrait";
import { Vista } from "./art/Vista";
import { ChargeSheet, useRecentCharge } from "./ChargeSheet";
import { ChargeCard, Progress } from "./Progress";
import { councilNews, teamOf, whyItEnded } from "./standing";
import type { RivendellBoardProps } from "./types";
import { extentOf, ValleyMap } from "./ValleyMap";

const KEY: [string, Piece["kind"], string][] = [
  ["sue-1", "sue", "'Sues lead LOs to the bedroom."],
  ["frodo", "lo", "LOs follow a 'Sue who touches them."],
  ["gandalf", "canon", "Canons block 'Sues."],
  ["agent-1", "agent", "Agents earn a card on a letter, while a 'Sue is in its zone."],
];
const VISTA = <Vista />;

function Key({ layout }: RivendellBoardProps) {
  return (
    <div class="key">
      {KEY.map(([id, kind, text]) => (
        <p key={id}>
          <Face id={id} kind={kind} /> {text}
        </p>
      ))}
      <div class="zones">
        {Object.entries(layout.zones).map(([colour, { name }]) => (
          <p key={colour}>
            <ChargeCard card={colour} /> <span class="clipped">{name}</span>
          </p>
        ))}
      </div>
    </div>
  );
}

function Table({
  charge,
  children,
  ...props
}: RivendellBoardProps & { charge?: Charge; children: ComponentChildren }) {
  const [width, height] = extentOf(props.layout);
  return (
    <div class={classes("rivendell board", props.result && "ending")} style={{ "--shape": width / height }}>
      <ValleyMap view={props.view} layout={props.layout} />
      <aside>
        <header>
          <svg viewBox="0 -50 640 450" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
            {VISTA}
          </svg>
          <div>{children}</div>
        </header>
        <Progress {...props} />
        {charge ? <ChargeSheet {...props} charge={charge} /> : <Key {...props} />}
      </aside>
    </div>
  );
}

export function Board(props: RivendellBoardProps) {
  return (
    <Table {...props} charge={useRecentCharge(props.view)}>
      <h2>Round {props.view.round}</h2>
      <p>{councilNews(props)}</p>
    </Table>
  );
}

export function Ending(props: RivendellBoardProps) {
  const winners = props.result?.winners ?? [];
  const names = props.players.map((player) => player.name);
  const agentsWon = winners.some((seat) => !teamOf(seat, props).playsSues);
  return (
    <Table {...props} charge={agentsWon ? props.view.charges.at(-1) : undefined}>
      <h2>{verdict(names, winners)}</h2>
      <p>{whyItEnded(winners, props)}</p>
    </Table>
  );
}
