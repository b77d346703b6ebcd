const conjunction = new Intl.ListFormat("en-GB");

export const listing = (items: string[]) => conjunction.format(items);
export const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? "" : "s"}`;
export const signed = (amount: number) => `${amount < 0 ? "−" : "+"}${Math.abs(amount)}`;
export const capitalised = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);
export const characterLabel = (name: string) => capitalised(name.replaceAll("_", " "));
export const USUAL_BOT = "steady";
const LEVELS: Record<string, string> = { easy: "Easy", random: "Easy", steady: "Normal", search: "Hard" };
export const botLabel = (name: string) => LEVELS[name] ?? characterLabel(name);
/** The levels from easy to hard, then the game's own characters. A game's easy bot replaces the random one. */
export const byLevel = (bots: string[]) =>
  [...new Set([...Object.keys(LEVELS).filter((level) => bots.includes(level)), ...bots])].filter(
    (bot) => bot !== "random" || !bots.includes("easy"),
  );
export const duration = (seconds: number) =>
  seconds > 90 ? `${seconds / 60} minutes` : `${seconds} seconds`;
export const classes = (...names: (string | false | null | undefined)[]) => names.filter(Boolean).join(" ");

export function verdict(names: string[], winners: number[]): string {
  if (!winners.length) return "A draw";
  return `${listing(winners.map((seat) => names[seat] ?? ""))} ${winners.length > 1 ? "share the win" : "wins"}`;
}
