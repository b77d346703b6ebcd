/** The middle of the table: what is being decided, or else what has just happened. */
import type { ComponentChildren } from "preact";
import type { SeasonLayout, SeasonView } from "../../../generated/pride";
import { counted, Emblem, type Player } from "../../../sdk";
import { Cameo, Die } from "../art";
import { Glyph, Likeness, Park, SpaceTile } from "./art";
import { CardFace } from "./Cards";
import type { News } from "./playback";

export interface StageProps {
  view: SeasonView;
  layout: SeasonLayout;
  players: Player[];
  news: News;
  /** Leaves a card's two ways out to the hand's buttons. */
  brief?: boolean;
}

export const signed = (amount: number) => (amount < 0 ? `−${-amount}` : `+${amount}`);

function Scene({ title, children }: { title: string; children?: ComponentChildren }) {
  return (
    <div class="scene">
      <svg class="park" viewBox="0 -300 640 500" preserveAspectRatio="xMidYMax slice" aria-hidden="true">
        <Park />
      </svg>
      <div class="players">{children}</div>
      <h2>{title}</h2>
    </div>
  );
}

function Changes({ news, players }: StageProps) {
  return (
    <p class="changes">
      {news.changes.map(({ seat, quality, amount }, index) => (
        <span key={index} class="stat">
          <Emblem seat={seat} label={players[seat]?.name} /> <b>{signed(amount)}</b> <Glyph name={quality} />{" "}
          {quality}
        </span>
      ))}
    </p>
  );
}

function Deciding({ view, layout, players, brief }: StageProps) {
  const name = players[view.active]?.name;
  const card = layout.cards[view.card ?? ""];
  const here = layout.spaces[(view.sisters[view.active]?.distance ?? 0) % layout.spaces.length];
  if (card)
    return (
      <CardFace
        card={card}
        drawer={brief ? undefined : name}
        words={brief ? undefined : layout.words[card.id]}
      />
    );
  if (view.awaited === "walk") {
    return (
      <Scene title={view.dice.length > 2 ? "Walk any one die, or any two" : "Walk either die, or both"}>
        {view.dice.map((pips, index) => (
          <Die key={index} roll={pips} rolling />
        ))}
      </Scene>
    );
  }
  if (view.awaited === "proposal") {
    return (
      <Scene title={`A gentleman calls on ${name}`}>
        <Likeness hat="topper" /> <Glyph name="heart" /> <Cameo seat={view.active} />
      </Scene>
    );
  }
  const title =
    view.defender === null
      ? `${name} may issue a challenge at ${here?.accomplishment}`
      : `${name} challenges ${players[view.defender]?.name} at ${here?.accomplishment}`;
  return (
    <Scene title={title}>
      <Cameo seat={view.active} />
      {here && <SpaceTile space={here} />}
      {view.defender !== null && <Cameo seat={view.defender} />}
    </Scene>
  );
}

const REFUSALS = { challenge: "keeps the peace", defend: "has a headache", proposal: "holds out for better" };

function Happened({ news: { headline }, players, layout }: StageProps) {
  const name = headline && players[headline.seat]?.name;
  switch (headline?.type) {
    case "walked":
      return (
        <Scene title={`${name} is at ${headline.space.name}`}>
          <Cameo seat={headline.seat} /> <SpaceTile space={headline.space} />
        </Scene>
      );
    case "ducked":
      return (
        <CardFace card={headline.card} drawer={name} sequel={<p class="story">{headline.card.sure}.</p>} />
      );
    case "dared": {
      const { card, roll, level, passed } = headline;
      const sequel = (
        <div class="sequel">
          <Die roll={roll} rolling />
          <p>
            <b>{passed ? "Success!" : "Oh dear."}</b> {roll} + {level} {card.test}, against {card.target}
            {passed !== roll + level >= card.target &&
              `, but a ${roll} always ${passed ? "succeeds" : "fails"}`}
          </p>
          <p class="story">{passed ? card.won : card.lost}</p>
        </div>
      );
      return <CardFace card={card} drawer={name} sequel={sequel} />;
    }
    case "duelled":
      return (
        <Scene
          title={`${players[headline.winner]?.name} wins at ${headline.accomplishment}: ${headline.totals.join(" to ")}`}
        >
          <Cameo seat={headline.seat} /> <Die roll={headline.rolls[0]} rolling />
          <Die roll={headline.rolls[1]} rolling /> <Cameo seat={headline.defender} />
        </Scene>
      );
    case "declined":
      return (
        <Scene title={`${name} ${REFUSALS[headline.what]}`}>
          <Cameo seat={headline.seat} />
        </Scene>
      );
    case "engaged":
      return (
        <Scene title={`${name} is engaged to ${headline.suitor.name}!`}>
          <Cameo seat={headline.seat} /> <Glyph name="heart" /> <Likeness hat={headline.suitor.hat} />
        </Scene>
      );
    default:
      return <Scene title={`Gain reputation and a husband in ${counted(layout.rules.laps, "lap")}`} />;
  }
}

export function Stage(props: StageProps) {
  const { view, news } = props;
  const isSettled = view.awaited === "roll" || view.awaited === "nothing";
  // Pirates come between the roll and the walk, and their punchline should not be lost.
  const afterPirates = view.awaited === "walk" && news.headline?.type === "dared";
  const looksBack = isSettled || afterPirates;
  return (
    <div class="limelight" key={`${view.round} ${view.active} ${view.awaited}`}>
      {looksBack ? <Happened {...props} /> : <Deciding {...props} />}
      {(looksBack || view.awaited === "walk") && news.changes.length > 0 && <Changes {...props} />}
    </div>
  );
}
