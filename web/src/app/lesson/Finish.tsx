import { GraduationCap, Lightbulb } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import type { GameClient } from "../../sdk/client";
import { sound } from "../../ui/browser/senses";
import { useGameTitle } from "../lists/titles";
import type { Subject } from "./course";

interface FinishProps {
  subject: Subject;
  Cover: GameClient["Cover"];
  tips: string[];
  onAgain: () => void;
  children: ComponentChildren;
}

export function Finish({ subject, Cover, tips, onAgain, children }: FinishProps) {
  const title = useGameTitle(subject.game, subject.edition ?? null);
  useEffect(() => sound("end"), []);
  return (
    <main class="stack">
      <div class="award">
        <div class="cover">
          <Cover edition={subject.edition} />
        </div>
        <GraduationCap aria-hidden />
      </div>
      <h2>You can play {title}</h2>
      <ul class="list">
        {tips.map((tip) => (
          <li key={tip}>
            <Lightbulb aria-hidden /> {tip}
          </li>
        ))}
      </ul>
      {children}
      <button type="button" class="button quiet" onClick={onAgain}>
        Take the lesson again
      </button>
    </main>
  );
}
