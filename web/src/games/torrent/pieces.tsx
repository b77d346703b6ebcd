/** The pieces that the board, the hand and the scores share. */
import type { ComponentChildren } from "preact";
import type { File, Layout, ServerView } from "../../generated/torrent";
import { classes, counted } from "../../sdk";
import { KindIcon } from "./art";
import { bandwidth, type Kind } from "./types";

export function Crate({ file, cohosted }: { file: File; cohosted?: boolean }) {
  const label = `${file.title}: ${file.kind}, size ${file.size}${cohosted ? ", co-hosted" : ""}`;
  return (
    <span
      class={classes("crate", file.kind, cohosted && "cohosted")}
      role="img"
      aria-label={label}
      title={label}
    >
      <KindIcon kind={file.kind} />
      <b>{file.size}</b>
    </span>
  );
}

/** Several files of one kind, where a deck has no room for each. */
export function CrateStack({ kind, count, cohosted }: { kind: Kind; count: number; cohosted?: boolean }) {
  const label = `${counted(count, `${kind} file`)}${cohosted ? ", co-hosted" : ""}`;
  return (
    <span class={classes("crate", kind, cohosted && "cohosted")} role="img" aria-label={label} title={label}>
      <KindIcon kind={kind} />
      <b>×{count}</b>
    </span>
  );
}

/** Where there are more than `roomFor`, only their icons show. */
export function KindChips({ kinds, roomFor = 2 }: { kinds: Kind[]; roomFor?: number }) {
  const iconsOnly = kinds.length > roomFor;
  return kinds.map((kind) => (
    <span key={kind} class={`kind-chip ${kind}`}>
      <KindIcon kind={kind} named={iconsOnly} /> {!iconsOnly && kind}
    </span>
  ));
}

export function LoadBar({ server, layout }: { server: ServerView; layout: Layout }) {
  const capacity = layout.options.bandwidth;
  return (
    <div class="load-bar" role="img" aria-label={`${bandwidth(server.free)} of ${capacity} bandwidth free`}>
      {layout.kinds.map((kind) => (
        <span key={kind} class={kind} style={{ width: `${(100 * server.load[kind]) / capacity}%` }} />
      ))}
    </div>
  );
}

export function FileCard({
  file,
  gone,
  children,
}: {
  file: File;
  gone?: boolean;
  children?: ComponentChildren;
}) {
  return (
    <li class={classes("file-card", file.kind, gone && "gone")} data-anchor={`file-${file.id}`}>
      <div class="face">
        <header>
          <KindIcon kind={file.kind} named />
          <span>
            <small>size</small> <b>{file.size}</b>
          </span>
        </header>
        <p>{file.title}</p>
        <span class="coins" role="img" aria-label={`influence ${file.influence}`}>
          <b>{file.influence}</b>
          {Array.from({ length: Math.min(file.influence, 6) }, (_, coin) => (
            <i key={coin} />
          ))}
        </span>
      </div>
      <footer>{children}</footer>
    </li>
  );
}
