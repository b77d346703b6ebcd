import { ChartSpline, Dices, type LucideIcon, Scale, Target } from "lucide-preact";
import type { Order, RunInfo } from "../../../generated/workshop";

export type Kind = Order["kind"];

export const KINDS: Record<Kind, { name: string; noun: string; icon: LucideIcon; purpose: string }> = {
  compare: {
    name: "Compare",
    noun: "Comparison",
    icon: Scale,
    purpose: "What did my changes do? Bots play both sets of rules with the same dice.",
  },
  simulate: {
    name: "Simulate",
    noun: "Simulation",
    icon: Dices,
    purpose: "How does it play? See who wins, how long it lasts, and which moves are never made.",
  },
  sweep: {
    name: "Sweep",
    noun: "Sweep",
    icon: ChartSpline,
    purpose: "What does one number do? Bots try a range of values, and the fairest is named.",
  },
  tune: {
    name: "Tune",
    noun: "Tuning",
    icon: Target,
    purpose: "Which values are best? Bots search for the smallest change that meets your goals.",
  },
};

export const STATES: Record<RunInfo["state"], string> = {
  queued: "Waiting",
  running: "Running",
  cancelling: "Cancelling",
  done: "Finished",
  cancelled: "Cancelled",
  stopped: "Stopped",
  failed: "Failed",
};

export const isUnfinished = ({ state }: RunInfo) => ["queued", "running", "cancelling"].includes(state);
export const runRoute = (id: string) => `/client/workshop/runs/${id}`;
