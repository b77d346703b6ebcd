interface ChoiceProps<T> {
  label: string;
  hideLabel?: boolean;
  value: T;
  options: (readonly [value: T, text: string])[];
  onChange: (value: T) => void;
}

/** A select whose values need not be strings. */
export function Choice<T>({ label, hideLabel, value, options, onChange }: ChoiceProps<T>) {
  const choose = (index: number) => {
    const option = options[index];
    if (option) onChange(option[0]);
  };
  return (
    <label class="choice">
      <span class={hideLabel ? "unseen" : undefined}>{label}</span>
      <select
        value={options.findIndex(([each]) => each === value)}
        onChange={(event) => choose(event.currentTarget.selectedIndex)}
      >
        {options.map(([, text], index) => (
          <option key={index} value={index}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}
