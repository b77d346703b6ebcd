import { seatShape } from "../../sdk";
import type { Kind } from "./types";

/** In a 24 by 24 box. */
export const KIND_SHAPES: Record<Kind, string> = {
  audio: "M8 4.5 21 2v14a3.6 3.2 0 1 1-2.4-3V7.2l-8.2 1.6v9.7a3.6 3.2 0 1 1-2.4-3z",
  video:
    "M4.5 4h15A3.5 3.5 0 0 1 23 7.5v9a3.5 3.5 0 0 1-3.5 3.5h-15A3.5 3.5 0 0 1 1 16.5v-9A3.5 3.5 0 0 1 4.5 4zm5 4v8l7-4z",
  software: "M2.5 2.5h15.5l3.5 3.5v15.5h-19zM7 4.5v5h9v-5zm5 8a3.2 3.2 0 1 0 0 6.4 3.2 3.2 0 0 0 0-6.4z",
  document: "M4 1.5h10.5L20 7v15.5H4zM7 9.5v2h10v-2zm0 4v2h10v-2zm0 4v2h6.5v-2z",
};

const SKULL =
  "M12 2C7 2 4 5.4 4 9.8c0 2.6 1.2 4.3 3 5.4V19h2.4v-2h1.4v2h2.4v-2h1.4v2H17v-3.8c1.8-1.1 3-2.8 3-5.4C20 5.4 17 2 12 2zM6.8 8.5h4v4h-4zm6.4 0h4v4h-4z";

function Glyph({ path, label }: { path: string; label?: string }) {
  return (
    <svg class="glyph" viewBox="0 0 24 24" role="img" aria-label={label} aria-hidden={!label}>
      <path d={path} fill-rule="evenodd" />
    </svg>
  );
}

export const KindIcon = ({ kind, named }: { kind: Kind; named?: boolean }) => (
  <Glyph path={KIND_SHAPES[kind]} label={named ? kind : undefined} />
);
export const Skull = () => <Glyph path={SKULL} />;

/** A mast that doubles as an aerial, in a 70 by 100 box. It takes its colour from `--seat`. */
export function RigShape({ seat }: { seat: number }) {
  return (
    <>
      <path d="M35 14 2 100M35 14l33 86" stroke="#7fa9c2" stroke-width="0.7" opacity="0.6" />
      <path d="M33.2 4h3.6l.8 96h-5.2z" fill="#8a5a33" />
      <path
        d="M37 4c8-3 14 3 25 0l-4 8 4 8c-11 3-17-3-25 0z"
        fill="#05101b"
        stroke="#7fa9c2"
        stroke-width="0.7"
      />
      <path d={SKULL} fill="#fff" fill-rule="evenodd" transform="translate(41 5.5) scale(.6)" />
      <path
        class="signal"
        d="M28 3a9 9 0 0 0 0 12M23.5 0a14 14 0 0 0 0 18"
        fill="none"
        stroke-width="1.8"
        stroke-linecap="round"
      />
      <path d="M9 27h52c7 18 7 38 3 57-18-7-40-7-58 0 7-19 8-39 3-57z" fill="var(--seat)" />
      <path d="M48 27h13c7 18 7 38 3 57-4-1.5-8-2.7-12-3.5 2-17 1-36-4-53.5z" fill="#000" opacity="0.16" />
      <rect x="5" y="24" width="60" height="4" rx="2" fill="#b07a48" />
      <path d={seatShape(seat)} fill="#071a2b" transform="translate(21 37) scale(1.3)" />
    </>
  );
}

/** A hull that is also a server rack, in a 240 by 70 box. */
export function HullShape() {
  return (
    <>
      <path d="M0 0h240c-5 26-13 52-34 70H24C10 54 3 28 0 0z" fill="#3a2519" />
      <path d="M3 22h231M9 46h215" stroke="#22140c" stroke-width="1.2" />
      <path d="M0 0h240l-1.2 6H.7z" fill="#d9a441" />
      <path d="M17.5 61h197.7c-2.8 3.3-5.9 6.3-9.2 9H24c-2.4-2.8-4.6-5.8-6.5-9z" fill="#22140c" />
    </>
  );
}
