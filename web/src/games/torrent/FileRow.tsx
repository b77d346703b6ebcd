import { Check } from "lucide-preact";
import type { File, Guide } from "../../generated/torrent";
import { classes, signed } from "../../sdk";
import { KindIcon } from "./art";

interface FileRowProps {
  file: File;
  guide: Guide;
  from?: string;
  note?: string | null;
  pressed?: boolean;
  disabled?: boolean;
  onClick?: () => void;
}

/** A file, and what it scores for this seat. */
export function FileRow({ file, guide, from, note, pressed, disabled, onClick }: FileRowProps) {
  const multiplier = guide.multipliers[file.kind];
  const { points, gain = null } = guide.worth[file.id] ?? {};
  const contents = (
    <>
      <span class="tile">{pressed ? <Check aria-hidden /> : <KindIcon kind={file.kind} />}</span>
      <span class="about">
        <strong>{file.title}</strong>
        <small>
          {file.kind} · <b>size {file.size}</b> {from && `· from ${from}`}
          {gain !== null && !note && `· score ${signed(gain)}`}
        </small>
        {note && <small class="objection">{note}</small>}
      </span>
      <span class={classes("worth", multiplier > 1 && "favoured")}>
        <b>{points}</b>
        <small>
          {multiplier > 1 ? `${file.influence} × ${multiplier}` : points === 1 ? "point" : "points"}
        </small>
      </span>
    </>
  );
  const className = `file-row ${file.kind}`;
  if (!onClick) return <div class={className}>{contents}</div>;
  return (
    <button type="button" class={className} aria-pressed={pressed} disabled={disabled} onClick={onClick}>
      {contents}
    </button>
  );
}
