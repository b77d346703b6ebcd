/** Turns a long list of legal actions into a few short questions: which kind, then one field at a time. */
import type { MoveLabel } from "../generated/server";
import { inWords, isRecord, label, same } from "./shapes";

const FEW = 10;

export interface Move extends MoveLabel {
  action: Record<string, unknown>;
}

export function movesOf(actions: unknown[], labels: MoveLabel[]): Move[] {
  return actions.filter(isRecord).map((action, index) => ({
    action,
    ...(labels[index] ?? { words: label(inWords(action)), sealed: false }),
  }));
}

interface Branch {
  value: unknown;
  moves: Move[];
}

export interface Question {
  field: string;
  branches: Branch[];
}

function branchesBy(field: string, moves: Move[]): Branch[] {
  const branches = new Map<string, Branch>();
  for (const move of moves) {
    const value = move.action[field];
    const branch = branches.get(JSON.stringify(value)) ?? { value, moves: [] };
    branch.moves.push(move);
    branches.set(JSON.stringify(value), branch);
  }
  return [...branches.values()];
}

/** Null once the moves are few enough to list in words. */
export function nextQuestion(moves: Move[]): Question | null {
  const first = moves[0]?.action;
  if (!first || moves.length <= FEW) return null;
  const varies = (field: string) => moves.some(({ action }) => !same(action[field], first[field]));
  const field = ["type", ...Object.keys(first)].find(varies);
  return field ? { field, branches: branchesBy(field, moves) } : null;
}
