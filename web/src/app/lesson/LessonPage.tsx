/** A lesson that was opened from the home page. It ends in a real game. */

import { useState } from "preact/hooks";
import { navigate } from "../../ui/browser/router";
import { editionOption, useGameInfo } from "../../ui/room/catalog";
import { byLevel } from "../../ui/words";
import { openTable } from "../home/openTable";
import type { Subject } from "./course";
import { Lesson } from "./Lesson";

export function LessonPage(subject: Subject) {
  const info = useGameInfo(subject.game);
  const [busy, setBusy] = useState(false);
  const play = async () => {
    if (!info) return;
    const [seats, option] = [info.about.usual_seats, editionOption(info)];
    const options = option && subject.edition ? { [option.name]: subject.edition } : {};
    const [bot = "random"] = byLevel(info.bots);
    setBusy(true);
    await openTable(info.about, { seats, seat: 0, bot }, { seats, options, recommended: true });
    setBusy(false);
  };
  return (
    <div class="table-page">
      <Lesson
        subject={subject}
        leaveLabel="Leave the lesson"
        onLeave={() => navigate("/")}
        afterwards={
          <button type="button" class="button primary large" disabled={busy} onClick={play}>
            {busy ? "Starting…" : "Play against easy bots"}
          </button>
        }
      />
    </div>
  );
}
