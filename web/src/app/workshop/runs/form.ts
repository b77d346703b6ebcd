/** What has been typed into the form for a run, and how it becomes an order. */
import type { About } from "../../../generated/server";
import type { Knob, Order, RunChoices, VariantInfo, Varied } from "../../../generated/workshop";
import { USUAL_BOT } from "../../../ui/words";
import type { Kind } from "./kinds";

export interface Range {
  name: string;
  from: string;
  to: string;
  step: string;
}

export const SHARE_GOALS = ["fair", "draws", "open", "skill", "moves"] as const;
export type ShareGoalName = (typeof SHARE_GOALS)[number];

export interface Form {
  kind: Kind;
  /** The chosen baseline's rules, as JSON. */
  against: string;
  seats: number;
  /** The first bot takes one seat, and the second all the others. */
  bots: [string, string];
  /** While this is empty, the usual number is played. */
  games: string;
  seed: string;
  probes: boolean;
  ranges: Range[];
  /** Each chosen goal, with its percentage. */
  goals: Partial<Record<ShareGoalName, string>>;
  length: [shortest: string, longest: string] | null;
  trials: string;
}

export class Mistyped extends Error {}

const FEWEST_USUAL_GAMES = 24;
const MOST_TUNING_GAMES = 200;

export function freshForm(about: About, choices: RunChoices): Form {
  return {
    kind: "compare",
    against: JSON.stringify(choices.baselines[0]?.rules),
    seats: about.usual_seats,
    bots: [USUAL_BOT, USUAL_BOT],
    games: "",
    seed: "0",
    probes: true,
    ranges: [],
    goals: { fair: "" },
    length: null,
    trials: "",
  };
}

/** Suggests about five round values on both sides of the present one. */
export function rangeAround({ name, present, low, high }: Knob): Range {
  if (typeof present !== "number") return { name, from: "", to: "", step: "1" };
  const quarter = Math.max(1, Math.abs(present) / 4);
  const power = 10 ** Math.floor(Math.log10(quarter));
  const step = Math.floor(quarter / power) * power;
  const reach = (room: number) => step * Math.min(2, Math.floor(room / step));
  const least = low ?? (present < 0 ? -Infinity : Math.min(1, present));
  const [from, to] = [present - reach(present - least), present + reach((high ?? Infinity) - present)];
  return { name, from: String(from), to: String(to), step: String(step) };
}

/** Takes "1,000" and "1 000" as people type them, but not "1,5" or "1.5". */
export function whole(text: string, label: string, low = -999_999_999, high = 999_999_999): number {
  const plain = text.normalize("NFKC").trim().replace("−", "-");
  const value = Number(plain.replace(/[, ]/g, ""));
  if (!/^[-+]?(\d+|\d{1,3}([, ]\d{3})+)$/.test(plain)) throw new Mistyped(`“${label}” takes a whole number.`);
  if (value < low) throw new Mistyped(`“${label}” cannot be less than ${low.toLocaleString("en")}.`);
  if (value > high) throw new Mistyped(`“${label}” cannot be more than ${high.toLocaleString("en")}.`);
  return value;
}

export function variedBy(range: Range, choices: RunChoices): Varied {
  const knob = choices.knobs.find(({ name }) => name === range.name);
  if (!knob) throw new Mistyped("Choose a setting to vary.");
  if (knob.choices.length) return { name: knob.name, values: knob.choices.map(([value]) => value) };
  const [low, high] = [knob.low ?? undefined, knob.high ?? undefined];
  const ends = [whole(range.from, "From", low, high), whole(range.to, "To", low, high)];
  const step = whole(range.step, "In steps of", 1);
  const [from, to] = [Math.min(...ends), Math.max(...ends)];
  const count = Math.floor((to - from) / step) + 1;
  if (count < 2) throw new Mistyped("That gives only one value. Widen the range, or take smaller steps.");
  if (count > choices.limits.values) {
    throw new Mistyped(
      `That gives ${count} values, and ${choices.limits.values} is the most. Take larger steps.`,
    );
  }
  return { name: knob.name, values: Array.from({ length: count }, (_, place) => from + place * step) };
}

/** The result, or else the sentence that says what is mistyped. */
export function attempt<T>(read: () => T): { value?: T; problem?: string } {
  try {
    return { value: read() };
  } catch (error) {
    if (error instanceof Mistyped) return { problem: error.message };
    throw error;
  }
}

export const rangesIn = ({ kind, ranges }: Form) =>
  kind === "tune" ? ranges : kind === "sweep" ? ranges.slice(0, 1) : [];

export const usualTrials = (form: Form) => 20 + 15 * Math.max(1, form.ranges.length);

/** It is about as many as take a minute. */
export function usualGames(form: Form, choices: RunChoices): number {
  if (form.bots.includes("search")) return FEWEST_USUAL_GAMES;
  const [range] = form.ranges;
  const values = (range && attempt(() => variedBy(range, choices)).value?.values.length) ?? 5;
  const parts = { simulate: 1, compare: 2, sweep: values, tune: 8 }[form.kind];
  const games = Math.max(FEWEST_USUAL_GAMES, Math.floor(choices.usual_games / parts));
  return form.kind === "tune" ? Math.min(MOST_TUNING_GAMES, games) : games;
}

function goalsIn({ goals, length }: Form): Order["goals"] {
  const optional = (text: string, label: string, most: number) =>
    text.trim() ? whole(text, label, 0, most) : null;
  const chosen: Order["goals"] = SHARE_GOALS.flatMap((name) => {
    const text = goals[name];
    return text === undefined ? [] : [{ type: "share", name, percentage: optional(text, "A goal", 100) }];
  });
  if (length) {
    const [shortest = null, longest = null] = length.map((text) => optional(text, "The length", 999_999));
    chosen.push({ type: "length", shortest, longest });
  }
  if (!chosen.length) throw new Mistyped("Choose at least one goal.");
  return chosen;
}

export function orderFrom(form: Form, id: string, variant: VariantInfo, choices: RunChoices): Order {
  const { kind, seats, bots } = form;
  const varied = rangesIn(form).map((range) => variedBy(range, choices));
  if (["sweep", "tune"].includes(kind) && !varied.length) throw new Mistyped("Choose a setting to vary.");
  const tunes = kind === "tune";
  return {
    id,
    kind,
    version: { type: "version", variant: variant.id, number: variant.version },
    seats,
    bots: bots[0] === bots[1] ? [bots[0]] : [bots[0], ...Array(seats - 1).fill(bots[1])],
    games: form.games.trim()
      ? whole(form.games, "Games", 1, choices.limits.games)
      : usualGames(form, choices),
    seed: whole(form.seed.trim() || "0", "Seed", 0),
    probes: form.probes,
    against: kind === "compare" ? JSON.parse(form.against) : null,
    varied,
    goals: tunes ? goalsIn(form) : [],
    trials:
      tunes && form.trials.trim()
        ? whole(form.trials, "Candidates", 1, choices.limits.trials)
        : usualTrials(form),
  };
}
