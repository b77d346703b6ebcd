import { PencilRuler } from "lucide-preact";
import type { ListedVariant } from "../../../generated/workshop";
import { allTokens } from "../../../ui/browser/device";
import { messageOf, request, useLoaded } from "../../../ui/browser/http";
import { DialogButton } from "../../../ui/parts/Dialog";
import { toast } from "../../../ui/parts/Toasts";
import { recommendedFor } from "../../../ui/room/catalog";
import { useTable } from "../context";

/** The workshop's variants of the table's game. */
function useVariants() {
  const { code, game } = useTable().snapshot;
  const [path, token] = [`/client/tables/${code}/variants`, allTokens(code)];
  const { value } = useLoaded(() => request<ListedVariant[]>(path, { token }), [game]);
  const pick = (id: string) => request(`${path}/${id}`, { body: "", token });
  return { variants: value?.filter((each) => each.game === game) ?? [], pick };
}

function Variants({ close }: { close: () => void }) {
  const { snapshot, info, send } = useTable();
  const { variants, pick } = useVariants();
  const usual = async () => {
    const options = recommendedFor(info.about, snapshot.seats.length);
    if (await send({ type: "set_options", options })) close();
  };
  return (
    <>
      <p>
        This table has <strong>{snapshot.rule_set.name}</strong>. A variant from the workshop replaces its
        rules, and any cards, prices or map that were uploaded.
      </p>
      {variants.map(({ id, name }) => (
        <button
          key={id}
          type="button"
          class={id === snapshot.variant?.id ? "button primary" : "button"}
          onClick={() => pick(id).then(close, (error) => toast(messageOf(error)))}
        >
          {name}
        </button>
      ))}
      {snapshot.variant && (
        <button type="button" class="button quiet" onClick={usual}>
          Go back to the usual game
        </button>
      )}
    </>
  );
}

export function VariantChoice() {
  const { snapshot } = useTable();
  if (!useVariants().variants.length && !snapshot.variant) return null;
  return (
    <DialogButton
      title="Variants"
      label={
        <>
          <PencilRuler aria-hidden /> Variants
        </>
      }
    >
      {(close) => <Variants close={close} />}
    </DialogButton>
  );
}
