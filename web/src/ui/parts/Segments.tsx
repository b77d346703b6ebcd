import { useId } from "preact/hooks";

interface SegmentsProps<T> {
  label: string;
  value: T;
  options: (readonly [value: T, text: string])[];
  isUnavailable?: (value: T) => boolean;
  onChange: (value: T) => void;
}

/** A choice among a few, with all of them in sight. */
export function Segments<T>({ label, value, options, isUnavailable, onChange }: SegmentsProps<T>) {
  const name = useId();
  return (
    <fieldset class="segments">
      <legend>{label}</legend>
      <div>
        {options.map(([each, text]) => (
          <label key={text}>
            <input
              type="radio"
              name={name}
              checked={each === value}
              disabled={isUnavailable?.(each)}
              onChange={() => onChange(each)}
            />
            {text}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
