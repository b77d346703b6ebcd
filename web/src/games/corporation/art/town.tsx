/** Buildings and people. Each stands on the origin, and a building is about 26 across. */
import type { JSX } from "preact";

const smoke = (x: number, y: number) => (
  <path d={`M${x} ${y}c-7-2-3-9 2-7 1-7 12-6 11 0 5 3 0 8-5 6z`} fill="#eceaf0" stroke-width="1.5" />
);

const HOUSE = (
  <>
    <path d="M-10 0v-13h20V0z" fill="#fff8e8" />
    <path d="m-13-12 13-11 13 11z" fill="#3f7fc4" />
    <path d="M-2 0v-6h4v6z" fill="#22262e" />
  </>
);
const WORKSHOP = (
  <>
    {smoke(5, -27)}
    <path d="M-12 0v-14l8-5 8 5v-11h6V0z" fill="#7c8491" />
    <path d="M-8-10h8v5h-8z" fill="#ffd75e" stroke="none" />
  </>
);

const BUILDINGS: Record<string, JSX.Element> = {
  school: (
    <>
      <path d="M-12 0v-13h24V0zM-4-18v-7l4-4 4 4v7z" fill="#fff8e8" />
      <path d="m-13-12 5-8H8l5 8z" fill="#d8452f" />
      <path d="M0 0v-7M-7-5v-3M7-5v-3" stroke-width="4" />
    </>
  ),
  sanitation: (
    <>
      <path d="M-11 0v-18a11 7 0 0 1 22 0V0z" fill="#fff8e8" />
      <path d="M0-20c4 6 6 8 6 11a6 6 0 0 1-12 0c0-3 2-5 6-11z" fill="#1f86d6" stroke="none" />
    </>
  ),
  hospital: (
    <>
      <path d="M-12 0v-25h24V0z" fill="#fff" />
      <path d="M0-21v16m-8-8H8" stroke="#11924a" stroke-width="6" />
    </>
  ),
  farm: (
    <>
      <path d="M-12 0v-14l5-8 7-3 7 3 5 8V0z" fill="#c23a2b" />
      <path d="M-6-1v-11H6v11L-6-12m0 11L6-12" fill="none" stroke="#fff" />
    </>
  ),
  irrigation: (
    <>
      <path d="m-9 0 3-14M9 0 6-14M-8-3 6-12M8-3-6-12" />
      <path d="M-10-13v-12l10-6 10 6v12z" fill="#46a9e0" />
      <path d="M-9-21H9" stroke="#fff" />
    </>
  ),
  mine: (
    <>
      <path d="M-13 0c0-28 26-28 26 0z" fill="#8a6a48" />
      <path d="M-6 0v-12H6V0" fill="#15151a" stroke="#f2c66d" stroke-width="3" />
    </>
  ),
  smelter: (
    <>
      {smoke(-2, -28)}
      <path d="M-12 0-5-26H5L12 0z" fill="#a8492f" />
      <path d="M-5 0c0-14 10-14 10 0z" fill="#ffc23a" />
    </>
  ),
  well: (
    <>
      <path d="M-11 0-3-31h6L11 0z" fill="#f2c66d" />
      <path d="M-11 0 8-11-6-20H6L-8-11 11 0" fill="none" stroke-width="1.5" />
    </>
  ),
  refinery: (
    <>
      <path d="M9-27c-6-3-1-7 0-11 2 4 6 8 0 11z" fill="#ff9a2b" stroke-width="1" />
      <path d="M6 0v-26h6V0zM-13 0v-13a9 7 0 0 1 18 0V0z" fill="#e4e9ee" />
      <path d="M-12-9H4M7-20h4" stroke="#c2372c" stroke-width="3" />
    </>
  ),
  jeweler: (
    <>
      <path d="M-12 0v-15h24V0z" fill="#2c2a45" />
      <path d="M-8-10H8v7H-8z" fill="#ffd75e" stroke="none" />
      <path d="m0-13-10-10 5-6H5l5 6z" fill="#dffaff" />
    </>
  ),
  factory: (
    <>
      {smoke(3, -31)}
      <path d="M5-10v-20h7v20z" fill="#a8492f" />
      <path d="M-14 0v-14l9-7v7l9-7v7h10V0z" fill="#4a515e" />
      <path d="M-10-7h21" stroke="#ffd75e" stroke-width="5" stroke-dasharray="5 3" />
    </>
  ),
};

/** A building from a custom price list is a plain house or workshop. */
export function Building({ name, isCivil }: { name: string; isCivil: boolean }) {
  return (
    <g class="building">
      {(Object.hasOwn(BUILDINGS, name) && BUILDINGS[name]) || (isCivil ? HOUSE : WORKSHOP)}
    </g>
  );
}

/** The happy wave their arms, and the unhappy carry placards. */
export function Person({ happiness }: { happiness: number }) {
  return (
    <g class="person-art" stroke-linecap="round">
      {happiness > 0 && <path d="m-3-10-5-8M3-10l5-8" />}
      {happiness < 0 && <path d="M6-5v-13m-5 0v-9h12v9z" fill="#d42a2a" />}
      <path
        d="M-5 0c0-15 10-15 10 0z"
        fill={happiness > 0 ? "#fff" : happiness < 0 ? "#3a3f4a" : "#4a6fa8"}
      />
      <circle cy="-14" r="4" fill="#f2c9a0" stroke-width="1.5" />
    </g>
  );
}
