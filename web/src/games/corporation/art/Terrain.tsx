/** The country that each industry is found in. It fills a tile's 100 by 100 box. */
import type { JSX } from "preact";

const PLOT =
  "M4 14Q3 3 16 4q18-3 36 0t34-1q12 0 11 14-3 17 0 35t-1 34q0 12-13 10-17 3-34 0t-34 0Q2 97 4 84q-3-18 0-35t0-35z";

/** Repeats a path of relative commands from each of these points. */
const repeat = (shape: string, ...points: string[]) => points.map((point) => `M${point}${shape}`).join("");

const EAR =
  "v-12m0-19c4 3 4 8 0 11-4-3-4-8 0-11m-7 8c5 0 7 3 7 8-5 0-7-3-7-8m14 0c0 5-2 8-7 8 0-5 2-8 7-8m-14 7c5 0 7 3 7 8-5 0-7-3-7-8m14 0c0 5-2 8-7 8 0-5 2-8 7-8";
const GROVES = [
  ["24 38", "52 33", "79 40"],
  ["36 62", "66 62"],
  ["18 80", "82 82"],
];

/** The colour of the soil, and what stands on it. */
const TERRAINS: Record<string, [soil: string, JSX.Element]> = {
  grain: [
    "#dcb247",
    <>
      <path
        d={repeat("q22-9 42-3t42-5", "8 20", "8 33", "8 46", "8 59", "8 72", "8 85", "8 95")}
        fill="none"
        stroke="#c2932c"
        stroke-width="5"
      />
      <path d={repeat(EAR, "27 64", "45 52", "63 64")} fill="#fff3bd" stroke="#8a5c12" stroke-width="1.6" />
      <path d="M72 78c0-24 20-24 20 0q-10 3-20 0z" fill="#f6dc85" stroke="#8a5c12" stroke-width="1.6" />
    </>,
  ],
  metal: [
    "#939e98",
    <>
      <path d="M5 62 24 28l9 10L49 9l19 33 8-10 20 32q-44 12-91-2z" fill="#566573" />
      <path
        d="M49 9 33 38l-4 27 20 2-5-18 8-16zM24 28 5 62l14 3 7-20zm52 4-8 10-3 25 13-18z"
        fill="#aebcc6"
      />
      <path d="m49 9-10 18 7-3 4 7 4-7 6 4z" fill="#fff" />
      <path
        d={repeat("l3-8h12l3 8z", "36 76", "55 76", "45 68")}
        fill="#eef4f8"
        stroke="#38424c"
        stroke-width="1.6"
      />
      <path d={repeat("l3-6 6-1 4 7z", "12 84", "76 88")} fill="#6f7c82" />
    </>,
  ],
  rubber: [
    "#5d9150",
    <>
      {GROVES.map((row) => (
        <g key={row[0]}>
          <path d={repeat("m-11 0a13 4 0 1 0 26 0 13 4 0 1 0-26 0", ...row)} fill="#3d6d3b" />
          <path d={repeat("m-2 1v-14h4v14z", ...row)} fill="#efe3c4" />
          <path d={repeat("m-9-9c-9 0-10-11-3-13 0-13 23-13 24 0 7 2 6 13-3 13z", ...row)} fill="#1f5a36" />
          <path d={repeat("m-9-15c-5-1-5-6 0-7 0-9 15-10 17-2 0 7-9 10-17 9z", ...row)} fill="#58b060" />
        </g>
      ))}
      <circle cx="51" cy="73" r="5.5" fill="#d9d9d9" stroke="#1b1d22" stroke-width="6" />
    </>,
  ],
  oil: [
    "#c4946a",
    <>
      <path
        d={repeat("q10-8 22 0", "9 22", "64 16", "66 90", "14 90")}
        fill="none"
        stroke="#a87850"
        stroke-width="3"
      />
      <path d="M13 66c0-9 17-10 32-10s40-1 40 10-20 10-33 12-39-1-39-12z" fill="#17171d" />
      <path d="M22 66q5-4 12-4m26 10q10 0 15-4" fill="none" stroke="#7f7fb8" stroke-width="2" />
      <path d="m42 58 9-26 9 26m-15-9h12M23 36v26M75 38v14" fill="none" stroke="#2b2730" stroke-width="3" />
      <path d="m26 27 52 11" stroke="#2b2730" stroke-width="6" />
      <path
        d="M31 16c-12 4-14 18-10 26l8-4zM68 50h14v9H68z"
        fill="#c9402f"
        stroke="#2b2730"
        stroke-width="1.6"
      />
    </>,
  ],
  gems: [
    "#7b6a99",
    <>
      <path d="m8 72 8-22 14-4 40-2 16 8 7 22q-42 12-85-2z" fill="#4b3d6b" />
      <path d="M32 66 17 44l3-14 13 6 11 27zm28-1 9-27 13-6 3 14-14 21z" fill="#52cbe6" />
      <path d="m42 68-6-39 13-17 14 17-5 39z" fill="#e6399f" />
      <path
        d="M49 12 36 29l6 39h7l-2-37zM20 30l-3 14 15 22-5-22zm62 2-13 6-9 27 14-22z"
        fill="#fff"
        opacity=".5"
      />
      <path d="m24 76 6-11 11 2 8-3 10 3 11-3 8 12q-26 5-54 0z" fill="#9c8bbd" />
      <path d={repeat("l2 5 5 2-5 2-2 5-2-5-5-2 5-2z", "27 10", "72 12", "86 78")} fill="#fff" />
    </>,
  ],
};

/** For an industry from a custom price list: its first letters, on a sign. */
function Monogram({ name, hue }: { name: string; hue: number }) {
  const [first = "", second = ""] = name;
  const letters = [...(first.toUpperCase() + second)].map((letter) => `&#${letter.codePointAt(0)};`);
  // A picture, like the other industries', so that the letters are no part of a button's label.
  const picture = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24">
    <path d="M5 16v8M19 16v8" stroke="#3a2a16" stroke-width="2"/>
    <rect width="24" height="17" rx="3" fill="hsl(${hue},60%,28%)"/>
    <text x="12" y="13" fill="#fff" text-anchor="middle" font-family="sans-serif" font-size="13"
      font-weight="bold">${letters.join("")}</text></svg>`;
  return (
    <image x="27" y="24" width="46" height="46" href={`data:image/svg+xml,${encodeURIComponent(picture)}`} />
  );
}

interface TerrainProps {
  industry: string;
  /** This keeps the land from looking stamped. */
  isMirrored?: boolean;
  /** What grows there draws back, to make room for industry. */
  isCleared?: boolean;
}

export function Terrain({ industry, isMirrored, isCleared }: TerrainProps) {
  const [soil, growth] = (Object.hasOwn(TERRAINS, industry) && TERRAINS[industry]) || [];
  const hue = [...industry].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 360, 0);
  return (
    <>
      <g
        transform={isMirrored ? "matrix(-1 0 0 1 100 0)" : undefined}
        stroke-linejoin="round"
        stroke-linecap="round"
      >
        <path d={PLOT} fill={soil ?? `hsl(${hue},30%,62%)`} />
        <g transform={isCleared ? "translate(19 3) scale(.62)" : undefined}>{growth}</g>
      </g>
      {!growth && <Monogram name={industry} hue={hue} />}
    </>
  );
}

export function IndustryIcon({ industry }: { industry: string }) {
  return (
    <svg viewBox="0 0 100 100" aria-hidden="true">
      <Terrain industry={industry} />
    </svg>
  );
}
