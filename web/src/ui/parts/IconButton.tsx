import type { LucideIcon } from "lucide-preact";

export function IconButton(props: {
  icon: LucideIcon;
  label: string;
  disabled?: boolean;
  /** Whether quick taps all count, as on a plus button. */
  repeats?: boolean;
  onClick: () => void;
}) {
  const { icon: Icon, label, disabled, repeats, onClick } = props;
  return (
    <button
      type="button"
      class="icon-button"
      aria-label={label}
      title={label}
      disabled={disabled}
      data-repeats={repeats}
      onClick={onClick}
    >
      <Icon aria-hidden />
    </button>
  );
}
