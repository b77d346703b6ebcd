/** Each drawing fills a 100 by 100 box. */
import type { Card } from "../../generated/pride";
import { seatClass, seatShape } from "../../sdk";

export const SISTERS = ["Jane", "Lizzy", "Kitty", "Lydia"];

const INK = "#2a1c2e";

export function Rancher() {
  return (
    <g stroke={INK} stroke-width="2.5" stroke-linejoin="round" stroke-linecap="round">
      <path d="m16 92 68-26M84 92 16 66" stroke-width="11" />
      <path d="m16 92 68-26M84 92 16 66" stroke="#fff" stroke-width="6" />
      <path d="M28 38h44v18c0 7-4 10-9 12v11H37V68c-5-2-9-5-9-12z" fill="#fff" />
      <path d="M44 72v7m6-7v7m6-7v7M28 44l44 14" fill="none" />
      <circle cx="40" cy="54" r="4.5" fill={INK} />
      <circle cx="60" cy="55" r="7" fill={INK} />
      <path
        d="M4 28c8 8 16 9 25 7l4-24c6-5 11 1 17 1s11-6 17-1l4 24c9 2 17 1 25-7-2 14-20 17-46 17S6 42 4 28z"
        fill="#b9773a"
      />
      <path d="M30 29q20 6 40 0l1 6q-21 6-42 0z" fill="#b3263c" />
    </g>
  );
}

export function Letter() {
  return (
    <g stroke={INK} stroke-width="2.5" stroke-linejoin="round">
      <path d="M16 30h68v46H16z" fill="#fffaf0" />
      <path d="m16 30 34 28 34-28" fill="none" />
      <circle cx="50" cy="57" r="10" fill="#b3263c" />
    </g>
  );
}

export function Chapel() {
  return (
    <g stroke={INK} stroke-width="2.5" stroke-linejoin="round">
      <path d="M16 92V62l22-12V34L50 6l12 28v16l22 12v30z" fill="#fffaf0" />
      <path d="M38 34 50 6l12 28z" fill="#6d7f99" />
      <path d="M40 92V76a10 10 0 0 1 20 0v16z" fill="#b3263c" />
      <path d="M50 58c-14-9-4-18 0-11 4-7 14 2 0 11z" fill="#e2738c" />
    </g>
  );
}

export function House() {
  return (
    <g stroke={INK} stroke-width="2.5" stroke-linejoin="round">
      <path d="M14 86V42h72v44z" fill="#e9b88f" />
      <path d="m8 42 14-18h56l14 18zM28 24V12h9v12m26 0V12h9v12" fill="#6d7f99" />
      <path
        d="M22 50h11v12H22zm45 0h11v12H67zM22 68h11v12H22zm45 0h11v12H67zM44 50h12v10H44z"
        fill="#fffaf0"
      />
      <path d="M43 86V72a7 7 0 0 1 14 0v14z" fill="#23564f" />
    </g>
  );
}

export function Galleon() {
  return (
    <g stroke={INK} stroke-width="2" stroke-linejoin="round">
      <path d="M36 70V8m30 62V20" />
      <path
        d="M20 16h32q7 22 0 44-16-6-32 0 7-22 0-44zM56 28h22q6 16 0 32-11-4-22 0 5-16 0-32z"
        fill="#fffaf0"
      />
      <path d="m36 6 16 3-16 5z" fill={INK} />
      <path d="M6 60l16 6h56l18-8c-3 18-10 28-22 30H24C14 82 8 72 6 60z" fill="#7a4526" />
      <path d="M38 46c-16-10-5-20 0-12 5-8 16 2 0 12z" fill="#b3263c" />
    </g>
  );
}

/** A lady in profile, in the silhouettes of the day. */
export const PROFILE =
  "M52 20c-9-3-19 1-22 9-7-3-13 3-11 9 1 5 6 7 10 6 1 8 6 12 10 15 1 6 0 11-3 15-6 3-11 8-13 16h52c-2-7-8-11-16-15-2-3-2-7-1-10 5 0 10-1 10-5l-.5-3 2-2-1-3 4-2-5-9c2-9-4-18-15.5-21z";

export function Cameo({ seat }: { seat: number }) {
  return (
    <svg class={`cameo ${seatClass(seat)}`} viewBox="0 0 100 100" aria-hidden="true">
      <ellipse cx="50" cy="50" rx="42" ry="48" fill="var(--seat)" stroke="#c9a24b" stroke-width="4" />
      <path d={PROFILE} fill={INK} transform="translate(6 2) scale(.9)" />
      <path
        d={seatShape(seat)}
        fill="var(--seat)"
        stroke={INK}
        stroke-width="1.6"
        transform="translate(62 62) scale(1.5)"
      />
    </svg>
  );
}

const MOTIFS: Record<Card["kind"], string> = {
  pride:
    "M50 6c17 0 27 13 27 28S66 60 55 62v20l5 6-10 8-10-8 5-6V62C34 60 23 49 23 34S33 6 50 6zm0 9c-11 0-18 9-18 19s7 20 18 20 18-10 18-20-7-19-18-19z",
  prejudice:
    "M50 90 4 46c6-9 12-15 20-20l24 50-17-54c5-2 10-4 15-4l4 56 4-56c5 0 10 2 15 4L52 76l24-50c8 5 14 11 20 20z",
  pirate:
    "M50 6a12 12 0 0 1 5 23v7h14v9H55v34c10-2 18-7 21-15l-8-2 17-13 7 21-7-2C80 84 66 90 50 96 34 90 20 84 15 68l-7 2 7-21 17 13-8 2c3 8 11 13 21 15V45H31v-9h14v-7a12 12 0 0 1 5-23zm0 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8z",
  honour: "M50 6l36 12v30c0 24-16 38-36 48-20-10-36-24-36-48V18zm0 64c30-20 12-42 0-26-12-16-30 6 0 26z",
};

export function Motif({ kind }: { kind: Card["kind"] }) {
  return (
    <svg class="motif" viewBox="0 0 100 100" aria-hidden="true">
      <path d={MOTIFS[kind]} fill-rule="evenodd" />
    </svg>
  );
}

const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

export function Die({ roll, rolling }: { roll: number | null; rolling?: boolean }) {
  return (
    <svg
      class={rolling ? "die rolling" : "die"}
      viewBox="0 0 100 100"
      role="img"
      aria-label={roll ? `The die shows ${roll}` : "The die"}
    >
      <rect x="4" y="4" width="92" height="92" rx="18" fill="#fffaf0" stroke={INK} stroke-width="4" />
      {PIPS[(roll ?? 5) - 1]?.map((pip) => (
        <circle key={pip} cx={27 + (pip % 3) * 23} cy={27 + Math.floor(pip / 3) * 23} r="8.5" fill={INK} />
      ))}
    </svg>
  );
}
