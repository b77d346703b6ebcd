import type { ComponentChildren } from "preact";
import { useLasting } from "../hooks";

const ARRIVAL_MS = 1000;

interface ArrivingButtonProps {
  class: string;
  disabled?: boolean;
  onClick: () => void;
  children: ComponentChildren;
}

/**
 * A button that someone else's doing puts on the screen, perhaps under a finger that was aimed at something else.
 * It takes no taps for its first second.
 */
export function ArrivingButton({ disabled, ...props }: ArrivingButtonProps) {
  const hasArrived = useLasting(true, ARRIVAL_MS);
  return <button type="button" {...props} disabled={disabled || !hasArrived} />;
}
