import type { LucideIcon } from "lucide-preact";
import type { ComponentChildren } from "preact";

interface TabsProps<Panel extends string> {
  icons: Record<Panel, LucideIcon>;
  panels: Panel[];
  current: Panel;
  onPick: (panel: Panel) => void;
  /** Buttons that share the bar, where the screen has no other room for them. */
  children?: ComponentChildren;
}

export function Tabs<Panel extends string>({ icons, panels, current, onPick, children }: TabsProps<Panel>) {
  return (
    <nav class="tabs" aria-label="Panels">
      {panels.map((panel) => {
        const Icon: LucideIcon = icons[panel];
        return (
          <button key={panel} type="button" aria-pressed={panel === current} onClick={() => onPick(panel)}>
            <Icon aria-hidden /> {panel}
          </button>
        );
      })}
      {children}
    </nav>
  );
}
