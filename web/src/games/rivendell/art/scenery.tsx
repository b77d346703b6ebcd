/** The things that stand on a cell. Each is centred on the origin, and about 100 across. */
import type { JSX } from "preact";
import { disc } from "./shapes";

const INK = "#33260f";
const FOLIAGE = [
  ["#a8521c", "#dd8428", "#f7bb4e"],
  ["#a87a14", "#e3b52e", "#fbe27a"],
  ["#8a2f1c", "#c4502a", "#ee8a45"],
] as const;
const CROWN = [disc(-25, 2, 22), disc(25, 2, 22), disc(-17, -24, 22), disc(17, -25, 22), disc(0, -34, 20)];

const Shadow = () => <ellipse cx="5" cy="35" rx="43" ry="13" fill="#1c2410" opacity=".3" stroke="none" />;

/** `kind` is any whole number. Every fourth is a pine. */
export function Tree({ kind }: { kind: number }) {
  const [dark, middle, light] = FOLIAGE[kind % 4] ?? [];
  return (
    <g stroke-linejoin="round">
      <Shadow />
      <path d="M-13 42q8-8 7-34H6q-1 26 7 34z" fill="#d9cdb0" stroke={INK} stroke-width="3" />
      {dark ? (
        <>
          <path d={CROWN.join("")} stroke={INK} stroke-width="6" />
          <path d={CROWN.join("") + disc(0, 0, 21)} fill={dark} />
          <path
            d={
              disc(-27, -3, 16) +
              disc(20, -4, 15) +
              disc(-17, -26, 18) +
              disc(12, -28, 17) +
              disc(-3, -36, 16)
            }
            fill={middle}
          />
          <path d={disc(-22, -31, 9) + disc(-4, -42, 8) + disc(-31, -7, 6) + disc(14, -9, 6)} fill={light} />
        </>
      ) : (
        <>
          <path
            d="M0-56 23-24H13L34 2H22l22 26q-44 12-88 0L-22 2h-12l21-26h-10z"
            fill="#27604a"
            stroke={INK}
            stroke-width="3"
          />
          <path d="M0-52-19-26h14zM-8-20-29 0H-6zM-14 6l-24 21 32 3z" fill="#4f9468" />
        </>
      )}
    </g>
  );
}

const FOUNTAIN = (
  <>
    <path d="M-42 12v12a42 20 0 0 0 84 0V12" fill="#b9b29c" />
    <ellipse cy="12" rx="42" ry="21" fill="#efe9d6" />
    <ellipse cy="12" rx="32" ry="14" fill="#58b4d6" />
    <path d="M-5 14v-24h-12q17-9 34 0H5v24z" fill="#efe9d6" />
    <path d="M0-16C-4-50-28-40-26 6M0-16C4-50 28-40 26 6" fill="none" stroke="#e6f8ff" stroke-width="5" />
  </>
);

/** What furnishes a room of each colour. */
const FURNITURE: Record<string, JSX.Element> = {
  purple: (
    <>
      <path d="M-38 40v-62Q-20-26 0-44q20 18 38 22v62z" fill="#7a4c26" />
      <path d="M-31-17h62v22h-62zM-31 12h62v22h-62z" fill="#2f1d0e" />
      <g stroke-width="7">
        <path d="M-26 4v-18M6 4v-16M-9 33V16M25 33V15" stroke="#d2523f" />
        <path d="M-18 4v-15M22 4l-5-17M-25 33V15M8 33V18" stroke="#ecc35a" />
        <path d="M-10 4v-19M-17 33V18M17 33V14" stroke="#5fa8c9" />
        <path d="M-2 4v-17M-1 33V15" stroke="#8fbf6a" />
      </g>
      <circle cy="-28" r="4" fill="#ecc35a" stroke="none" />
    </>
  ),
  red: (
    <>
      <circle cy="14" r="50" fill="#ffd36b" opacity=".4" stroke="none" />
      <path d="M-40 40v-56h8Q-14-24-12-42h24q2 18 20 26h8v56z" fill="#d9d0b8" />
      <path d="M-27 40V12Q-25-6 0-14q25 8 27 26v28z" fill="#2f1d0e" />
      <path
        d="M-15 36c-12-14 0-20 1-30 4 3 5 6 6 9C-6 6-2 2 2-5c2 12 24 22 13 41z"
        fill="#f2762a"
        stroke="none"
      />
      <path d="M-7 36c-5-9 4-12 7-22 3 9 12 13 7 22z" fill="#ffe27a" stroke="none" />
      <path d="M-20 37h40" stroke="#7a4c26" stroke-width="6" />
    </>
  ),
  orange: (
    <>
      <path d="M-34 20v20h8V20M34 20v20h-8V20" fill="#5d3a1c" />
      <rect x="-43" y="-32" width="86" height="60" rx="10" fill="#8a562a" />
      <path d="M-43-18h86v32h-86z" fill="#fff8e4" />
      <path d={disc(-28, -2, 9) + disc(28, -2, 9)} fill="#dfe6ea" stroke-width="2" />
      <path d="M-15-4a15 14 0 0 0 30 0z" fill="#ecc35a" stroke-width="2" />
      <path d={disc(-7, -9, 6) + disc(7, -9, 6)} fill="#d2523f" stroke-width="2" />
      <path d={disc(0, -15, 6) + disc(-28, -2, 3) + disc(28, -2, 3)} fill="#8fbf6a" stroke-width="2" />
    </>
  ),
  yellow: (
    <>
      <path d="M-36 24v7a36 12 0 0 0 72 0v-7" fill="#a39c86" />
      <ellipse cy="24" rx="36" ry="12" fill="#d9d0b8" />
      <path d="M-20 26q8-16 0-38h40q-8 22 0 38-20 7-40 0z" fill="#c4bca4" />
      <path d="m-36-22 16-14h40l16 14v8L20-2h-40l-16-12z" fill="#a39c86" />
      <path d="m-36-22 16-14h40l16 14-16 12h-40z" fill="#efe9d6" />
      <ellipse cy="-23" rx="10" ry="6" fill="none" stroke="#d9950d" stroke-width="5" />
    </>
  ),
  blue: (
    <>
      <path d="M-30 42V26h60v16z" fill="#b9b29c" />
      <path d="M-22 26C-14 6-18-10-10-20h20C18-10 14 6 22 26z" fill="#efe9d6" />
      <path d="M-12-24c-2-26 26-26 24 0-4 10-20 10-24 0z" fill="#efe9d6" />
      <path d="M-28-2h56l-8 9h-40z" fill="#8fa3b5" />
    </>
  ),
};

export function Furniture({ colour = "" }: { colour?: string }) {
  return (
    <g stroke={INK} stroke-width="3" stroke-linejoin="round">
      <Shadow />
      {FURNITURE[colour] ?? FOUNTAIN}
    </g>
  );
}

/** It runs north. The deck takes the colour of its zone. */
export function Bridge() {
  return (
    <g stroke={INK} stroke-width="3" stroke-linejoin="round">
      <path d="M36-40h16v84H36z" fill="#0b3550" opacity=".35" stroke="none" />
      <path class="deck" d="M-44-56q10 56 0 112h88q-10-56 0-112z" stroke="none" />
      <path d="M-40-40h80M-38-22h76M-38 0h76M-38 22h76M-40 40h80" opacity=".25" />
      <path d="M-48-54q10 54 0 108h10q10-54 0-108zM48-54q-10 54 0 108H38q-10-54 0-108z" fill="#f6f0dc" />
      <path d={[-43, 43].map((x) => disc(x, -54, 8) + disc(x, 54, 8)).join("")} fill="#f6f0dc" />
    </g>
  );
}

export function Fall() {
  return (
    <g stroke-linejoin="round" stroke-linecap="round">
      <path d="M-46-26q46 10 92 0v52h-92z" fill="#bfe9f5" />
      <path d="M-28-18v34M-10-12v36M8-18v30M26-14v36M40-20v30" stroke="#fff" stroke-width="6" />
      <path d="M-19-18v22M-1-4v22M17-16v26M33-18v14" stroke="#6cbfdc" stroke-width="4" />
      <path d="M-44-26q44 10 88 0" fill="none" stroke="#1d6c96" stroke-width="5" />
      <path
        d={[-34, -17, 1, 19, 36].map((x, index) => disc(x, 28 + (index % 2) * 6, 13)).join("")}
        fill="#fff"
      />
      <path
        d="m-54-26 10-12 13 8 1 18-6 10 3 20-11 10-10-10zM54-28l-11-8-7 12 3 16-3 18 9 14 9-8z"
        fill="#8b8f8c"
        stroke="#3c4340"
        stroke-width="3"
      />
    </g>
  );
}
