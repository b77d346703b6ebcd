import { frontierOf, TileShape } from "./art/TileArt";

const INDUSTRIES = ["grain", "oil", "metal", "gems", "grain", "rubber", "metal"];
const CHAINS: Record<string, string[]> = {
  oil: ["well", "refinery"],
  metal: ["mine", "smelter"],
  gems: ["mine", "jeweler"],
};
const CIVIL = ["school", "hospital", "sanitation"];
const ACROSS = 6;

/** One corporation works its people hard, and the other keeps them happy. */
const TILES = Array.from({ length: ACROSS * 4 }, (_, index) => {
  const [column, row] = [index % ACROSS, Math.floor(index / ACROSS)];
  const owner = column + row < 4 ? 0 : column + row > 4 ? 1 : null;
  const industry = INDUSTRIES[(index * 3 + row * 2) % INDUSTRIES.length] ?? "grain";
  const built = owner === null ? 0 : (index + row) % 4;
  const plans = owner ? CIVIL : [...(CHAINS[industry] ?? ["farm", "irrigation"]), "factory"];
  return { industry, owner, happiness: owner ? built : -built, improvements: plans.slice(0, built) };
});

export function Cover() {
  return (
    <svg class="corporation" viewBox="0 0 640 400" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      <g transform="translate(320 200) rotate(-6) scale(1.2) translate(-300 -200)">
        {TILES.map((tile, index) => (
          <svg
            key={index}
            x={(index % ACROSS) * 100}
            y={Math.floor(index / ACROSS) * 100}
            width="100.5"
            height="100.5"
            aria-hidden="true"
          >
            <TileShape
              tile={tile}
              civil={CIVIL}
              frontier={frontierOf(TILES, index, ACROSS)}
              isMirrored={index % 5 < 2}
            />
          </svg>
        ))}
      </g>
    </svg>
  );
}
