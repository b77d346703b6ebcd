import type { About } from "../generated/server";
import { seatShape, served } from "../sdk";

const COLUMNS = 8;
const ROWS = 5;
const TILE = 40;

/** The same numbers, from 0 up to 1, for the same text. */
function numbersFrom(text: string): () => number {
  let state = 7;
  for (const letter of text) state = (Math.imul(state, 31) + (letter.codePointAt(0) ?? 0)) | 0;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) | 0;
    return (state >>> 8) / 2 ** 24;
  };
}

/** The game's own picture, or else tiles in colours that come from its id, round its initials. */
export function Cover({ about, picture }: { about: About; picture?: string }) {
  if (picture) {
    return (
      <svg class="generic-cover" viewBox="0 0 8 5" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
        <image href={served(picture)} width="8" height="5" preserveAspectRatio="xMidYMid slice" />
      </svg>
    );
  }
  const next = numbersFrom(about.id);
  next();
  const hue = Math.floor(next() * 360);
  const colour = (turn: number, lightness: number) => `hsl(${hue + turn} 42% ${lightness}%)`;
  const initials = about.title.split(/\s+/).map((word) => [...word][0]);
  const tiles = Array.from({ length: COLUMNS * ROWS }, (_, index) => (
    <g key={index} transform={`translate(${(index % COLUMNS) * TILE} ${Math.floor(index / COLUMNS) * TILE})`}>
      <rect width={TILE} height={TILE} fill={colour(0, 17 + next() * 9)} />
      <path
        d={seatShape(Math.floor(next() * 6))}
        transform="translate(8 8)"
        fill={next() < 0.25 ? colour(40, 62) : colour(0, 30 + next() * 12)}
      />
    </g>
  ));
  return (
    <svg class="generic-cover" viewBox={`0 0 ${COLUMNS * TILE} ${ROWS * TILE}`} aria-hidden="true">
      {tiles}
      <rect x="80" y="40" width="160" height="120" fill={colour(0, 12)} />
      <rect x="88" y="48" width="144" height="104" rx="4" fill="none" stroke={colour(40, 62)} />
      <text
        x="160"
        y="120"
        text-anchor="middle"
        fill={colour(40, 86)}
        style={{ font: '600 58px "Fraunces Variable", serif' }}
      >
        {initials.slice(0, 2).join("")}
      </text>
    </svg>
  );
}
