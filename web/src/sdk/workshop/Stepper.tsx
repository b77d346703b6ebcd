import { Minus, Plus } from "lucide-preact";
import { IconButton } from "../../ui/parts/IconButton";

interface StepperProps {
  label: string;
  value: number;
  span: [least: number, most: number];
  step?: number;
  onChange: (value: number) => void;
}

export function Stepper({ label, value, span: [least, most], step = 1, onChange }: StepperProps) {
  const things = label.toLowerCase();
  return (
    <div class="count-stepper">
      <span>{label}</span>
      <IconButton
        repeats
        icon={Minus}
        label={`Fewer ${things}`}
        disabled={value <= least}
        onClick={() => onChange(value - step)}
      />
      <output aria-label={label}>{value}</output>
      <IconButton
        repeats
        icon={Plus}
        label={`More ${things}`}
        disabled={value >= most}
        onClick={() => onChange(value + step)}
      />
    </div>
  );
}
