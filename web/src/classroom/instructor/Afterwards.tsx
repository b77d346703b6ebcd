/** What is done with a class once the lesson is over. */
import type { Plan } from "../../generated/classroom";
import { messageOf, request } from "../../ui/browser/http";
import { navigate } from "../../ui/browser/router";
import { ConfirmButton, DialogButton } from "../../ui/parts/Dialog";
import { LineForm } from "../../ui/parts/LineForm";
import { toast } from "../../ui/parts/Toasts";
import { LONGEST_NAME, useLesson } from "../context";
import { openClass } from "../TeachCard";
import { Exports } from "./Exports";

/** The exports tell sections apart by name, so the old name is not offered as it is. */
const NEXT = ", next section";

export function Afterwards({ plan }: { plan: Plan }) {
  const { snapshot, hostToken, send } = useLesson();
  const deleteClass = () =>
    request(`/client/classes/${snapshot.code}/delete`, { body: "", token: hostToken }).then(
      () => navigate("/"),
      (error) => toast(messageOf(error)),
    );
  const startNext = async (name: string) => {
    await openClass(false, { ...plan, name });
    return false; // If no class was opened, the name stays in its box.
  };
  return (
    <section class="card stack" aria-label="Afterwards">
      <h2 class="small">Afterwards</h2>
      <Exports />
      <div class="row">
        {!snapshot.closed && (
          <ConfirmButton
            label="Close this class"
            class="button"
            warning="Students can no longer join, decide or chat. You can still mend attendance, export, and reopen it."
            onConfirm={() => send({ type: "close_class", closed: true })}
          />
        )}
        <DialogButton label="Start the next section" title="Start the next section">
          <p>
            The new class gets these settings, islands and conditions, and the same regions on paper. It has a
            new code and no class list. This class stays as it is.
          </p>
          <LineForm
            label="Its name"
            button="Start"
            maxLength={LONGEST_NAME}
            initial={plan.name && `${plan.name.slice(0, LONGEST_NAME - NEXT.length)}${NEXT}`}
            onSubmit={startNext}
          />
        </DialogButton>
        <ConfirmButton
          label="Delete this class"
          warning="The class list, every decision and all chat are erased from the server for good. Export first."
          onConfirm={deleteClass}
        />
      </div>
    </section>
  );
}
