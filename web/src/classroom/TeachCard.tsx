import { GraduationCap } from "lucide-preact";
import type { Plan } from "../generated/classroom";
import { navigate } from "../ui/browser/router";
import { openOnce, openRoom } from "../ui/room/opening";

export function openClass(rehearsal: boolean, plan?: Plan): Promise<void> {
  return openOnce(async () => {
    const created = await openRoom(
      `/client/classes?rehearsal=${rehearsal}`,
      plan ? JSON.stringify(plan) : "",
    );
    if (created) navigate(`/c/${created.code}/console`);
  });
}

export function TeachCard() {
  return (
    <section class="card teach" aria-label="Teach">
      <GraduationCap aria-hidden />
      <div class="grow">
        <h2>Teach with the Isle of Frio</h2>
        <p class="muted">
          A lesson in collective action for 6 to 1,000 students, with charts for the discussion.
        </p>
      </div>
      <div class="row">
        <button type="button" class="button primary" onClick={() => openClass(false)}>
          Start a class
        </button>
        <button type="button" class="button" onClick={() => openClass(true)}>
          Rehearse with bots
        </button>
      </div>
    </section>
  );
}
