import { Minus, Plus } from "lucide-preact";
import { useId, useState } from "preact/hooks";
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
  if (Number.isNaN(cash)) return "Type whole dollars, such as 250.";
  if (cash > most) return `${payer} only ${dollars(most)}.`;
  return cash % step ? `Cash changes hands in multiples of ${dollars(step)}.` : null;
}

export function CashField({ label, cash, step, fault, onChange }: CashProps) {
  const faultId = useId();
  // What cannot be read stays as it was typed, and is never turned into some other amount.
  const [unread, setUnread] = useState("");
  const known = cash || 0;
  return (
    <>
      <div class="cash row nowrap">
        <IconButton
          icon={Minus}
          label={`${label}: ${dollars(step)} less`}
          repeats
          disabled={!cash}
          onClick={() => onChange((Math.ceil(known / step) - 1) * step)}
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
            value={Number.isNaN(cash) ? unread : cash || ""}
            onInput={({ currentTarget: field }) => {
              const digits = field.value.replace(/[$,\s]/g, "");
              setUnread(field.value);
              onChange(/^\d*$/.test(digits) ? Number(digits) : Number.NaN);
            }}
          />
        </label>
        <IconButton
          icon={Plus}
          label={`${label}: ${dollars(step)} more`}
          repeats
          onClick={() => onChange((Math.floor(known / step) + 1) * step)}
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
