import type { Candidate, VariantInfo } from "../../../generated/workshop";
import { messageOf, request } from "../../../ui/browser/http";
import { navigate } from "../../../ui/browser/router";
import { LineForm } from "../../../ui/parts/LineForm";
import { toast } from "../../../ui/parts/Toasts";
import type { TabProps } from "../tab";

const LONGEST_NAME = 60;

/** Makes a variant of the values that a sweep or a tuning found. */
export function KeepBest({ variant, ownerKey, best }: TabProps & { best: Candidate }) {
  const keep = async (name: string) => {
    try {
      const body = JSON.stringify({ game: variant.game, name, options: best.options });
      const made = await request<VariantInfo>("/client/workshop/variants", { body, token: ownerKey });
      navigate(`/workshop/${made.id}`);
      return true;
    } catch (error) {
      toast(messageOf(error));
      return false;
    }
  };
  return (
    <section class="keep-best stack">
      <p>
        Keep <strong>{best.label}</strong> as a new variant, to play it or to change it further.
      </p>
      <LineForm
        label="Its name"
        button="Keep it"
        maxLength={LONGEST_NAME}
        initial={`${variant.name.slice(0, LONGEST_NAME - 7)}, tuned`}
        onSubmit={keep}
      />
    </section>
  );
}
