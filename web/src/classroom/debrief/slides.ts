/** The debrief's charts, each worked out from the islands that are in view. */
import type { ClassDebrief } from "../../generated/classroom";
import { counted } from "../../ui/words";
import { conditionLetter } from "../context";
import {
  about,
  allTurns,
  byTurn,
  each,
  mean,
  overTurns,
  type Shown,
  type Slide,
  sum,
  turnNumbers,
} from "./figures";
import { pledgesByIsland, pledgesByTurn, withAndWithout } from "./pledgeSlides";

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
  Pledges: pledgesByTurn,
  "Pledges by island": pledgesByIsland,
  "With and without": withAndWithout,
  Road: road,
  Raids: raids,
  Islands: sideBySide,
  "What if": whatIf,
};

/** The charts that this class has something to show in. */
export function chartsFor(islands: Shown[]): string[] {
  const pledging = islands.filter((island) => island.has_pledges && island.turns.length > 1).length;
  const applies: Record<string, boolean> = {
    Pledges: pledging > 0,
    "Pledges by island": pledging > 1,
    "With and without": pledging > 0 && islands.some((island) => !island.has_pledges),
  };
  return Object.keys(SLIDES).filter((chart) => applies[chart] ?? true);
}
