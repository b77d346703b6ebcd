/** The debrief's charts of what was promised. They set whole islands' totals side by side, never a region's. */
import type { TurnTotals } from "../../generated/classroom";
import { counted } from "../../ui/words";
import { about, byTurn, each, mean, overTurns, type Shown, type Slide, sum, turnNumbers } from "./figures";

type Figure = (turn: TurnTotals) => number;

const pledgedDefense: Figure = (turn) => turn.pledged?.defense ?? 0;
const pledgedRoad: Figure = (turn) => turn.pledged?.road ?? 0;
const givenDefense: Figure = (turn) => turn.report.defense;
const givenRoad: Figure = (turn) => turn.road_spending;
const given: Figure = (turn) => givenDefense(turn) + givenRoad(turn);

const fromTurnTwo = (islands: Shown[]) => islands.flatMap((island) => island.turns.slice(1));
const pledging = (islands: Shown[]) => islands.filter((island) => island.has_pledges);

/** What was given counts only where its promise does, so that the two bars cover the same turns. */
const comparable = (turns: TurnTotals[]) => turns.filter((turn) => turn.pledged);

function finding(islands: Shown[]): string {
  const all = fromTurnTwo(pledging(islands));
  const turns = comparable(all);
  if (!all.length) return "No island in view played a turn with pledges.";
  const why = "only one team played or pledged, and the gap would single it out";
  if (!turns.length)
    return `Nothing is shown, because in every turn ${why}. The instructor can show it by naming each region's spending.`;
  const average = (figure: Figure) => about(turns.map(figure));
  const leftOut =
    turns.length < all.length
      ? ` Left out: ${all.length - turns.length} of the ${all.length} turns with pledges, where ${why}.`
      : "";
  return `In an average turn, an island promised ${average(pledgedDefense)} for defense and gave ${average(givenDefense)}. It promised ${average(pledgedRoad)} for the road and gave ${average(givenRoad)}.${leftOut}`;
}

function bars(columns: TurnTotals[][], figures: [name: string, style: number, figure: Figure][]) {
  if (!comparable(columns.flat()).length) return [];
  return figures.map(([name, style, figure], index) => ({
    name,
    style,
    bars: true,
    hollow: index % 2 === 0,
    values: columns.map((turns) => mean(comparable(turns).map(figure))),
  }));
}

export function pledgesByTurn(islands: Shown[]): Slide {
  const turns = turnNumbers(pledging(islands)).slice(1);
  return {
    title: "What was promised, and what was given?",
    finding: finding(islands),
    columns: turns.map((turn) => String(turn + 1)),
    blank: "left out",
    xTitle: "Turn",
    yTitle: "Points per island",
    series: bars(
      turns.map((turn) => islands.flatMap((island) => island.turns[turn] ?? [])),
      [
        ["Defense promised", 0, pledgedDefense],
        ["Defense given", 0, givenDefense],
        ["Road promised", 1, pledgedRoad],
        ["Road given", 1, givenRoad],
      ],
    ),
  };
}

export function pledgesByIsland(islands: Shown[]): Slide {
  const shown = pledging(islands);
  return {
    title: "Which islands kept their word?",
    finding: finding(islands),
    columns: shown.map((island) => String(island.number)),
    blank: "left out",
    xTitle: "Island",
    yTitle: "Points in an average turn",
    series: bars(
      shown.map((island) => island.turns),
      [
        ["Promised, to defense and road", 2, (turn) => pledgedDefense(turn) + pledgedRoad(turn)],
        ["Given", 2, given],
      ],
    ),
  };
}

export function withAndWithout(islands: Shown[]): Slide {
  const sides = [
    ["With pledges", pledging(islands)],
    ["Without pledges", islands.filter((island) => !island.has_pledges)],
  ] as const;
  const [gave, gaveWithout] = sides.map(([, members]) => about(fromTurnTwo(members).map(given)));
  const [ended, endedWithout] = sides.map(([, members]) => about(members.map(({ scores }) => sum(scores))));
  return {
    ...overTurns(islands),
    title: "Did pledges make a difference?",
    finding: sides.every(([, members]) => fromTurnTwo(members).length)
      ? `From turn 2, an island gave ${gave} a turn with pledges and ${gaveWithout} without. It ended with ${ended} points against ${endedWithout}. Nobody could pledge in turn 1, so a gap there has another cause.`
      : "This needs islands of both kinds in view, which have played more than one turn.",
    yTitle: "Points given per island",
    series: sides.map(([name, members], style) => ({
      name: `${name} (${counted(members.length, "island")})`,
      style,
      dashed: style > 0,
      values: byTurn(members, each(given)),
    })),
  };
}
