import { X } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { closeOnBack } from "../browser/sheets";
import { classes } from "../words";
import { IconButton } from "./IconButton";
import { Toasts } from "./Toasts";

interface DialogProps {
  title: string;
  wide?: boolean;
  onClose: () => void;
  children: ComponentChildren;
}

export function Dialog({ title, wide, onClose, children }: DialogProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    dialog.current?.showModal();
    // A dialog that is there to take one line begins in its box, with any suggestion ready to be typed over.
    const box = dialog.current?.querySelector<HTMLInputElement>(":scope > .stack > .line-form input");
    if (box && dialog.current?.querySelectorAll(":scope > .stack button").length === 1) {
      box.focus();
      box.select();
    }
    return closeOnBack(() => dialog.current?.close());
  }, []);
  return (
    <dialog ref={dialog} class={classes("dialog", wide && "wide")} aria-label={title} onClose={onClose}>
      <header>
        <h2>{title}</h2>
        <IconButton icon={X} label="Close" onClick={() => dialog.current?.close()} />
      </header>
      <div class="stack">{children}</div>
      <Toasts />
    </dialog>
  );
}

interface DialogButtonProps {
  label: ComponentChildren;
  title: string;
  class?: string;
  /** For a button whose label is an icon. */
  name?: string;
  wide?: boolean;
  children: ComponentChildren | ((close: () => void) => ComponentChildren);
}

export function DialogButton({ label, title, name, wide, children, ...rest }: DialogButtonProps) {
  const [open, setOpen] = useState(false);
  const close = () => setOpen(false);
  return (
    <>
      <button type="button" class={rest.class ?? "button"} aria-label={name} onClick={() => setOpen(true)}>
        {label}
      </button>
      {open && (
        <Dialog title={title} wide={wide} onClose={close}>
          {typeof children === "function" ? children(close) : children}
        </Dialog>
      )}
    </>
  );
}

/** For what is costly: says what will be lost, and asks again. */
export function ConfirmButton(props: {
  label: string;
  warning: string;
  class?: string;
  onConfirm: () => void;
}) {
  return (
    <DialogButton label={props.label} title={`${props.label}?`} class={props.class ?? "button danger"}>
      {(close) => (
        <>
          <p>{props.warning}</p>
          <button
            type="button"
            class="button danger"
            onClick={() => {
              close();
              props.onConfirm();
            }}
          >
            Yes, do it
          </button>
          <button type="button" class="button" onClick={close}>
            No, go back
          </button>
        </>
      )}
    </DialogButton>
  );
}
