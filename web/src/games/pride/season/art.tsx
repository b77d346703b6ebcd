/** Each drawing fills a 100 by 100 box. */
import type { JSX } from "preact";
import type { SeasonSpace, Suitor } from "../../../generated/pride";
import { Galleon, House, Letter, Rancher } from "../art";

export const INK = "#17263c";
const PAPER = "#fffaf0";

export const ACCOMPLISHMENTS = ["wit", "music", "dancing"] as const;

const GLYPHS = {
  wit: "M92 6C56 8 30 30 24 66L8 92l7 4 15-23c14 0 26-4 35-12l-13-3 22-7c4-5 7-11 10-17l-13-1 17-9zM31 66c8-17 20-31 37-43-14 13-25 27-34 44z",
  music: "M34 18 88 6v62a16 13 0 1 1-9-12V28l-36 8v44a16 13 0 1 1-9-12z",
  dancing:
    "M12 28c6 16 22 28 40 32l8-12c8 12 20 16 32 20 8 4 6 14-4 14H58C46 80 38 68 28 66l-2 16H16l-3-20C6 50 6 38 12 28zM62 42l-12-14 16 2 12-12v16l14 8-18 2z",
  reputation: "m50 4 13 30 33 3-25 22 8 33-29-18-29 18 8-33L4 37l33-3z",
  pirates:
    "M50 6c22 0 36 14 36 34 0 14-6 22-16 26v18H58v-8h-4v8h-8v-8h-4v8H30V66C20 62 14 54 14 40 14 20 28 6 50 6zM35 32a10 10 0 1 0 0 20 10 10 0 0 0 0-20zm30 0a10 10 0 1 0 0 20 10 10 0 0 0 0-20z",
  challenges:
    "M44 88 2 42c5-8 11-14 18-18l26 48-19-52c6-3 12-5 19-5l4 55 4-55c7 0 13 2 19 5L54 72l26-48c7 4 13 10 18 18L56 88l-6 8z",
  heart: "M50 90C-16 44 16-12 50 26 84-12 116 44 50 90z",
};
export type GlyphName = keyof typeof GLYPHS;

export function Glyph({ name }: { name: GlyphName }) {
  return (
    <svg class={`glyph ${name}`} viewBox="0 0 100 100" aria-hidden="true">
      <path d={GLYPHS[name]} fill-rule="evenodd" />
    </svg>
  );
}

function Emblazoned({ space, place }: { space: SeasonSpace; place: string }) {
  if (space.accomplishment === "none") return null;
  const name = space.accomplishment;
  return <path class={`tint ${name}`} d={GLYPHS[name]} transform={place} fill-rule="evenodd" />;
}

const PICTURES: Record<SeasonSpace["kind"], (space: SeasonSpace) => JSX.Element> = {
  home: () => <House />,
  letter: () => <Letter />,
  pirate: () => <Rancher />,
  lesson: (space) => <Emblazoned space={space} place="translate(19 19) scale(.62)" />,
  event: (space) => (
    <>
      <path d="M8 12q14 14 28 0 14 14 28 0 14 14 28 0" fill="none" stroke="#ffe39a" stroke-width="4" />
      <circle cx="50" cy="57" r="34" fill={PAPER} stroke="#ffd470" stroke-width="6" />
      <Emblazoned space={space} place="translate(28 35) scale(.44)" />
    </>
  ),
  challenge: (space) => (
    <>
      <path d="m10 10 80 80m0-80L10 90M6 74l20 20m68-20L74 94" stroke={INK} stroke-width="6" />
      <path d="M26 24h48v28c0 16-10 25-24 32-14-7-24-16-24-32z" fill={PAPER} stroke={INK} stroke-width="3" />
      <Emblazoned space={space} place="translate(32 32) scale(.36)" />
    </>
  ),
  visit: () => (
    <g stroke={INK} stroke-width="2.5" stroke-linejoin="round">
      <path d="M28 68 24 18h52l-4 50z" fill={INK} />
      <path d="M27 56h46l-1 12H28z" fill="#b3263c" />
      <path d="M8 64q42 12 84 0-4 18-42 18T8 64z" fill={INK} />
      <path d={GLYPHS.heart} fill="#f7a8b8" stroke="none" transform="translate(36 24) scale(.28)" />
    </g>
  ),
};

export function SpaceArt({ space }: { space: SeasonSpace }) {
  return (
    <g class={`space-art ${space.kind} ${space.accomplishment}`}>
      <rect x="2" y="2" width="96" height="96" rx="12" />
      {PICTURES[space.kind](space)}
      {space.kind === "lesson" && space.amount !== 1 && (
        <text x="8" y="30">
          +{space.amount}
        </text>
      )}
    </g>
  );
}

export function SpaceTile({ space }: { space: SeasonSpace }) {
  return (
    <svg class="tile" viewBox="0 0 100 100" aria-hidden="true">
      <SpaceArt space={space} />
    </svg>
  );
}

const GENTLEMAN =
  "M38 32h26c1 5 1 8 0 11l6 10-5 2 1 4-2 2 1 5c-2 3-6 3-10 2v4l7 4-2 5c6 3 10 7 12 13H24c2-10 8-15 14-19l3-9c-8-8-9-22-3-34z";
const HATS: Record<Suitor["hat"], string> = {
  topper: "M36 32 33 9h34l-3 23q8 0 12-3-2 8-26 8t-26-8q4 3 12 3z",
  bicorne: "M14 38c12-4 16-26 36-26s24 22 36 26q-36 4-72 0z",
  shako: "M36 36 34 16h14c-4-8 0-13 3-13s6 5 2 13h14l-2 16 10 6z",
  parson: "M18 36q10-5 19-5c0-16 27-16 27 0q9 0 19 5-32 5-65 0z",
  tricorne: "M16 20q10 8 20 4c4-12 26-12 30 0q10 4 20-4-4 18-35 18T16 20z",
  none: "M34 50c-12-6-6-16-2-18-2-12 10-16 16-12 8-8 22-2 19 6 6 2 4 10-3 10z",
};

/** A gentleman in silhouette, known by his hat. */
export function Likeness({ hat }: Pick<Suitor, "hat">) {
  return (
    <svg class="likeness" viewBox="0 0 100 100" aria-hidden="true">
      <ellipse cx="50" cy="50" rx="43" ry="48" fill="#f6e7c8" stroke="#b8892f" stroke-width="4" />
      <g fill={INK} transform="translate(5 4) scale(.9)">
        <path d={GENTLEMAN} />
        <path d={HATS[hat]} />
        <path d="m54 71 9 5-5 9-12-12z" fill={PAPER} />
      </g>
    </svg>
  );
}

const WINDOWS = Array.from({ length: 18 }, (_, pane) => [
  222 + (pane % 9) * 23,
  58 + Math.floor(pane / 9) * 26,
]);
const CLOUD = "M0 0a18 18 0 0 1 20-26 26 26 0 0 1 48-6 20 20 0 0 1 26 32z";
const TREES = [
  [60, 104, 26],
  [104, 112, 18],
  [168, 96, 22],
  [470, 98, 22],
];

/** The great house, its park, and a ship that should not be in the lake. Drawn in a 640 by 200 box, with sky above. */
export function Park() {
  return (
    <g stroke={INK} stroke-width="1.5" stroke-linejoin="round">
      <path d="M0-300h640v500H0z" fill="#d7ebf2" stroke="none" />
      <path d={CLOUD} fill="#fff" stroke="none" transform="translate(150 -60)" />
      <path d={CLOUD} fill="#fff" stroke="none" transform="translate(390 -150) scale(1.3)" />
      <path d={CLOUD} fill="#fff" stroke="none" transform="translate(470 20) scale(.7)" />
      <circle cx="110" cy="44" r="22" fill="#fff1bf" stroke="none" />
      <path d="M0 110q110-50 240-10t400-14v114H0z" fill="#a9cb8f" stroke="none" />
      <path d="M210 116V48h220v68z" fill="#f3dfb6" />
      <path d="m204 48 12-14h208l12 14z" fill="#6d7f99" />
      {WINDOWS.map(([x, y]) => (
        <rect key={`${x} ${y}`} x={x} y={y} width="11" height="16" fill="#ffd470" />
      ))}
      <path d="M284 116V52h72v64zm-6-64 42-28 42 28z" fill={PAPER} />
      <path d="M294 56v60m13-60v60m26-60v60m13-60v60M313 116V96a7 7 0 0 1 14 0v20" fill="none" />
      <path d="M0 130q200-24 320-14t320 4v80H0z" fill="#8db978" stroke="none" />
      <path d="M312 116h16q10 40 60 84H250q54-44 62-84z" fill="#f0e2c0" stroke="none" />
      <ellipse cx="540" cy="160" rx="96" ry="26" fill="#7fb8c8" stroke="none" />
      {TREES.map(([x = 0, y = 0, radius = 0]) => (
        <g key={x}>
          <path d={`M${x} ${y}v${radius + 14}`} stroke-width="5" stroke="#6a4526" />
          <circle cx={x} cy={y} r={radius} fill="#4f8a5b" />
        </g>
      ))}
      <g transform="translate(496 82) scale(.9)">
        <Galleon />
      </g>
    </g>
  );
}
