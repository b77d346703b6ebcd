/** The debrief's charts, each worked out from the islands that are in view. */
import type { ClassDebrief, IslandDebrief, TurnTotals } from "../../generated/classroom";
import { counted } from "../../ui/words";
import { conditionLetter } from "../context";
import type { Series } from "./Chart";

export interface Shown extends IslandDebrief {
  number: number;
}

interface Slide {
  title: string;
  finding: string;
  columns: string[];
  xTitle: string;
  yTitle: string;
  series: Series[];
  top?: number;
  dots?: number[][];
}

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);
const mean = (values: number[]) => (values.length ? sum(values) / values.length : null);
const about = (values: number[]) => Math.round((mean(values) ?? 0) * 10) / 10;
const allTurns = (islands: Shown[]) => islands.flatMap((island) => island.turns);
const turnNumbers = (islands: Shown[]) =>
  Array.from({ length: Math.max(...islands.map((island) => island.turns.length)) }, (_, turn) => turn);

/** For each turn, the mean over the islands that played it. */
function byTurn(islands: Shown[], values: (island: Shown) => number[]): (number | null)[] {
  return turnNumbers(islands).map((turn) => mean(islands.flatMap((island) => values(island)[turn] ?? [])));
}

const each = (figure: (turn: TurnTotals) => number) => (island: Shown) => island.turns.map(figure);

function overTurns(islands: Shown[]) {
  return { columns: turnNumbers(islands).map((turn) => String(turn + 1)), xTitle: "Turn" };
}

function groups(islands: Shown[], debrief: ClassDebrief) {
  const conditions = [...new Set(islands.map((island) => island.condition))].sort();
  return conditions.map((style) => ({
    style,
    letter: conditions.length > 1 ? `${conditionLetter(style)}: ` : "",
    name:
      debrief.conditions.length > 1
        ? `${conditionLetter(style)}: ${debrief.conditions[style]}`
        : "All in view",
    members: islands.filter((island) => island.condition === style),
  }));
}

function contributions(islands: Shown[], debrief: ClassDebrief): Slide {
  const turns = allTurns(islands);
  const compared = groups(islands, debrief);
  return {
    ...overTurns(islands),
    title: "Who paid, and when?",
    finding: `An island gave ${about(turns.map((turn) => turn.report.defense))} to defense and ${about(turns.map((turn) => turn.road_spending))} to the road in an average turn.`,
    yTitle: "Points per island",
    series: compared.flatMap(({ style, letter, members }) => [
      {
        name: `${letter}Defense`,
        style,
        values: byTurn(
          members,
          each((turn) => turn.report.defense),
        ),
      },
      {
        name: `${letter}Road`,
        style: letter ? style : style + 1,
        dashed: true,
        values: byTurn(
          members,
          each((turn) => turn.road_spending),
        ),
      },
    ]),
  };
}

function road(islands: Shown[], debrief: ClassDebrief): Slide {
  const built = islands.filter((island) => island.turns.some((turn) => turn.report.road));
  const fell = built.filter(({ turns }) =>
    turns.some((turn, index) => !turn.report.road && turns[index - 1]?.report.road),
  );
  return {
    ...overTurns(islands),
    title: "Did the road stand?",
    finding:
      islands.length > 1
        ? `${built.length} of ${islands.length} islands built a road, and ${fell.length} let it fall.`
        : `The island ${built.length ? `built a road, and ${fell.length ? "let it fall" : "kept it"}` : "never built a road"}.`,
    yTitle: "Islands with a road, %",
    top: 100,
    series: groups(islands, debrief).map(({ name, style, members }) => ({
      name,
      style,
      bars: true,
      values: byTurn(
        members,
        each((turn) => (turn.report.road ? 100 : 0)),
      ),
    })),
  };
}

function raids(islands: Shown[]): Slide {
  const turns = allTurns(islands);
  return {
    ...overTurns(islands),
    title: "What did the pirates take?",
    finding: `${turns.filter((turn) => turn.report.repelled).length} of ${counted(turns.length, "raid")} were beaten off. Defense cost ${counted(sum(turns.map((turn) => turn.report.defense)), "point")}, and plunder ${sum(turns.map((turn) => turn.plundered))}.`,
    yTitle: "Per island",
    series: [
      {
        name: "Points plundered",
        style: 5,
        bars: true,
        values: byTurn(
          islands,
          each((turn) => turn.plundered),
        ),
      },
      {
        name: "Ships",
        style: 2,
        dashed: true,
        values: byTurn(
          islands,
          each((turn) => turn.report.parties),
        ),
      },
      {
        name: "Defense",
        style: 0,
        values: byTurn(
          islands,
          each((turn) => turn.report.defense),
        ),
      },
    ],
  };
}

function sideBySide(islands: Shown[], debrief: ClassDebrief): Slide {
  const totals = islands.map((island) => sum(island.scores));
  const [least, most] = [Math.min(...totals), Math.max(...totals)];
  const withBots = islands.filter((island) => island.bots).length;
  return {
    title: "How did the islands compare?",
    finding: `${islands.length > 1 ? "Islands" : "The island"} ended with ${least < most ? `${least} to ` : ""}${counted(most, "point")}. Bars are the average region, and dots the six regions, unnamed.${withBots ? ` Bots played on ${counted(withBots, "island")}.` : ""}`,
    columns: islands.map(
      (island) => `${island.number}${debrief.conditions.length > 1 ? conditionLetter(island.condition) : ""}`,
    ),
    xTitle: "Island",
    yTitle: "Final points per region",
    dots: islands.map((island) => island.scores),
    series: groups(islands, debrief).map(({ name, style, members }) => ({
      name,
      style,
      bars: true,
      values: islands.map((island) => (members.includes(island) ? mean(island.scores) : null)),
    })),
  };
}

function whatIf(islands: Shown[]): Slide {
  const plans: [string, (island: Shown) => number[]][] = [
    ["What happened", each((turn) => turn.points)],
    ["All ride free", (island) => island.what_if.riding_free],
    ["Road only", (island) => island.what_if.road_only],
    ["Road and full defense", (island) => island.what_if.road_and_defense],
  ];
  const start = mean(islands.map((island) => island.start));
  const turns = turnNumbers(islands);
  const isUneven = islands.some((island) => island.turns.length < turns.length);
  // Leaving out the islands that have finished would make a line jump, and end away from its legend.
  const line = (values: (island: Shown) => number[]) =>
    turns.map((turn) => mean(islands.map((island) => values(island)[turn] ?? values(island).at(-1) ?? 0)));
  return {
    title: "The same raids, played otherwise",
    finding: `Full defense can cost an island more than the raids would, so low defense is not a failure by itself. But whose points do the pirates take?${isUneven ? " An island that finished early keeps its final points." : ""}`,
    columns: ["start", ...overTurns(islands).columns],
    xTitle: "Turn",
    yTitle: "Points per island",
    series: plans.map(([name, values], style) => ({
      name: `${name}: ${Math.round(line(values).at(-1) ?? 0)}`,
      style,
      dashed: style > 0,
      values: [start, ...line(values)],
    })),
  };
}

export const SLIDES = {
  Contributions: contributions,
  Road: road,
  Raids: raids,
  Islands: sideBySide,
  "What if": whatIf,
};
