import { Check, ChevronLeft, X } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { IconButton } from "../../ui/parts/IconButton";
import { classes } from "../../ui/words";

/** Words between double stars are the names of controls. */
export const Marked = ({ text }: { text: string }) => (
  <>{text.split("**").map((part, index) => (index % 2 ? <b key={index}>{part}</b> : part))}</>
);

interface CoachProps {
  title: string;
  done: number;
  count: number;
  mood?: "right" | "wrong";
  leaveLabel: string;
  onLeave: () => void;
  onBack?: () => void;
  /** The button that goes on, if there is one. */
  onward?: ComponentChildren;
  children?: ComponentChildren;
}

export function Coach({
  title,
  done,
  count,
  mood,
  leaveLabel,
  onLeave,
  onBack,
  onward,
  children,
}: CoachProps) {
  return (
    <header class={classes("coach", mood)}>
      <div class="coach-pips" role="img" aria-label={`Step ${Math.min(done + 1, count)} of ${count}`}>
        {Array.from({ length: count }, (_, index) => (
          <i key={index} class={classes(index < done && "done", index === done && "now")} />
        ))}
      </div>
      <IconButton icon={X} label={leaveLabel} onClick={onLeave} />
      <IconButton icon={ChevronLeft} label="Back one step" disabled={!onBack} onClick={() => onBack?.()} />
      <h1>
        {mood === "right" && <Check aria-hidden />} <span class="clipped">{title}</span>
      </h1>
      <div class="coach-buttons">{onward} </div>
      <div class="coach-words" aria-live="polite">
        {children}
      </div>
    </header>
  );
}
