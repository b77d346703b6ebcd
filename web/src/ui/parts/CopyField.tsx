import { Copy } from "lucide-preact";
import { useRef } from "preact/hooks";
import { IconButton } from "./IconButton";
import { toast } from "./Toasts";

export function CopyField({ label, text }: { label: string; text: string }) {
  const field = useRef<HTMLInputElement>(null);
  const copy = async () => {
    field.current?.select();
    try {
      await navigator.clipboard.writeText(text);
      toast("Copied.", "news");
    } catch {
      // Plain-HTTP pages have no clipboard object.
      toast(document.execCommand("copy") ? "Copied." : "It is selected. Copy it from there.", "news");
    }
  };
  return (
    <div class="row nowrap">
      <input ref={field} class="grow" readOnly value={text} aria-label={label} />
      <IconButton icon={Copy} label="Copy" onClick={copy} />
    </div>
  );
}
