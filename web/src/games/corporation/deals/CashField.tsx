import { Minus, Plus } from "lucide-preact";
import { useId } from "preact/hooks";
import { IconButton } from "../../../sdk";
import { dollars } from "../types";

interface CashProps {
  label: string;
  cash: number;
  /** The smallest note. */
  step: number;
  /** Why this amount cannot be offered, if it cannot. */
  fault: string | null;
  onChange: (cash: number) => void;
}

export function cashFault(cash: number, step: number, most: number, payer: string): string | null {
  if (cash > most) return `${payer} only ${dollars(most)}.`;
  return cash % step ? `Cash changes hands in multiples of ${dollars(step)}.` : null;
}

export function CashField({ label, cash, step, fault, onChange }: CashProps) {
  const faultId = useId();
  return (
    <>
      <div class="cash row nowrap">
        <IconButton
          icon={Minus}
          label={`${label}: ${dollars(step)} less`}
          repeats
          disabled={!cash}
          onClick={() => onChange((Math.ceil(cash / step) - 1) * step)}
        />
        <label class="grow">
          $
          <input
            type="text"
            inputMode="numeric"
            placeholder="0"
            maxLength={9}
            aria-label={`${label}: cash`}
            aria-invalid={fault !== null}
            aria-describedby={fault ? faultId : undefined}
            value={cash || ""}
            onInput={({ currentTarget: field }) => {
              field.value = field.value.replace(/\D/g, "");
              onChange(Number(field.value));
            }}
          />
        </label>
        <IconButton
          icon={Plus}
          label={`${label}: ${dollars(step)} more`}
          repeats
          onClick={() => onChange((Math.floor(cash / step) + 1) * step)}
        />
      </div>
      {fault && (
        <p id={faultId} class="fault">
          {fault}
        </p>
      )}
    </>
  );
}
