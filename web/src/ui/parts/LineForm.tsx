import { useState } from "preact/hooks";

interface LineFormProps {
  label: string;
  button: string;
  maxLength: number;
  initial?: string;
  class?: string;
  /** Resolves to whether the text was taken. If not, it stays in the box. */
  onSubmit: (text: string) => Promise<boolean>;
}

/** One line of text and a button. */
export function LineForm({ label, button, maxLength, initial = "", onSubmit, ...rest }: LineFormProps) {
  const [text, setText] = useState(initial);
  const [busy, setBusy] = useState(false);
  const submit = async (event: Event) => {
    event.preventDefault();
    if (busy) return;
    setBusy(true);
    if (await onSubmit(text)) setText((latest) => (latest === text ? "" : latest));
    setBusy(false);
  };
  return (
    <form class={`line-form ${rest.class ?? ""}`} onSubmit={submit}>
      <label>
        <span>{label}</span>
        <input
          value={text}
          maxLength={maxLength}
          required
          autocomplete="off"
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </label>
      <button type="submit" class="button primary">
        {button}
      </button>
    </form>
  );
}
