import type { ComponentChildren } from "preact";
import { capitalised } from "../../../sdk";
import type { Brush } from "../../../sdk/workshop";
import { Furniture, Tree } from "../art/scenery";
import { BEDROOM, COLOURS, GROUND, OBSTACLES } from "./valley";

export const [CLEAR, WALL, NO_WALL, CHARGE_SPACE] = ["clear", "wall", "no wall", "charge space"];

const GRASS = "#7f9150";

export const swatch = (fill: string, picture?: ComponentChildren, kind = "") => (
  <svg class="rivendell" viewBox="-50 -50 100 100" aria-hidden="true">
    <g class={kind}>
      <rect x="-50" y="-50" width="100" height="100" style={{ fill }} />
      {picture}
    </g>
  </svg>
);

const letter = (text: string) => (
  <text y="22" font-size="62" style={{ fill: "var(--zone)" }}>
    {text}
  </text>
);
const wall = <path d="M-50-12h100v24h-100z" fill="#2b6459" stroke="#f6f0dc" stroke-width="6" />;
const cross = <path d="m-30-30 60 60m0-60-60 60" stroke="#fff" stroke-width="12" stroke-linecap="round" />;
const ring = <circle r="30" fill="none" stroke="#f2c66d" stroke-width="12" />;

export const LAND: Brush[] = [
  [CLEAR, "Clear", swatch(GRASS, [<Tree key="tree" kind={3} />, cross])],
  [OBSTACLES.tree, "Tree", swatch(GRASS, <Tree kind={3} />)],
  [OBSTACLES.water, "Water", swatch("#3c9cc6")],
  [OBSTACLES.item, "Furniture", swatch("#f3edd9", <Furniture />)],
  [WALL, "Wall", swatch(GRASS, wall)],
  [NO_WALL, "Remove wall", swatch(GRASS, [wall, cross])],
];

export const rooms = (names: Record<string, string>): Brush[] => [
  ...COLOURS.map(
    (colour): Brush => [
      colour.charAt(0),
      names[colour] || `${capitalised(colour)} zone`,
      swatch("var(--wash)", letter(colour.charAt(0).toUpperCase()), colour),
    ],
  ),
  [BEDROOM, "Bedroom", swatch("var(--wash)", letter("Z"), "bedroom")],
  [GROUND, "Grass", swatch(GRASS)],
  [CHARGE_SPACE, "Charge space", swatch("#33363f", ring)],
];
