import type { Tile } from "../../generated/corporation";
import { Skyline } from "./art/Skyline";
import { frontierOf, TileShape } from "./art/TileArt";

const CIVIL = ["school", "hospital"];

/** One corporation works its people hard, and the other keeps them happy. */
const TILES: Tile[] = [
  { industry: "metal", owner: 0, happiness: -3, improvements: ["mine", "smelter", "factory"] },
  { industry: "oil", owner: 0, happiness: 0, improvements: [] },
  { industry: "grain", owner: 1, happiness: 0, improvements: [] },
  { industry: "rubber", owner: 1, happiness: 3, improvements: CIVIL },
];

export function Cover() {
  return (
    <svg class="corporation" viewBox="0 0 400 250" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      <rect width="400" height="250" fill="#e39a6c" />
      <g transform="translate(20 -4) scale(.75)">
        <Skyline points={[80, 60, 44]} />
      </g>
      {TILES.map((tile, place) => (
        <svg key={tile.industry} x={place * 100} y="150" width="100" height="100" aria-hidden="true">
          <TileShape tile={tile} civil={CIVIL} frontier={frontierOf(TILES, place, TILES.length)} />
        </svg>
      ))}
    </svg>
  );
}
