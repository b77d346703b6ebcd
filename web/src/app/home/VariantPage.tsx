import type { RuleSet } from "../../generated/server";
import { useFetched } from "../../ui/browser/http";
import { Message } from "../../ui/parts/Message";
import { RuleSetLine } from "../../ui/room/Rulebook";
import { useGame } from "../clients";
import { PlayButtons } from "./GameCard";

/** Where a lab report's link leads: a game with its changes, ready to open a table for. */
export function VariantPage() {
  const query = new URLSearchParams(location.search);
  const game = useGame(query.get("game") ?? undefined);
  const rules = useFetched<RuleSet>(`/client/variant${location.search}`);
  if (rules.error) return <Message title="This variant cannot be played">{rules.error}</Message>;
  if (!rules.value || !game) return null;
  const variant = { seats: Number(query.get("seats")), options: JSON.parse(query.get("options") ?? "{}") };
  return (
    <Message title={game.info.about.title}>
      <RuleSetLine rules={rules.value} inFull />
      <p class="muted">For {variant.seats} players.</p>
      <PlayButtons info={game.info} title={game.info.about.title} variant={variant} />
    </Message>
  );
}
