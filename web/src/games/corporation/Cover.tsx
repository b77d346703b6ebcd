import { TileShape } from "./TileArt";

const INDUSTRIES = ["grain", "oil", "metal", "gems", "grain", "rubber", "metal"];
const BUILT = ["farm", "school", "factory", "hospital"];

export function Cover() {
  return (
    <svg class="corporation" viewBox="0 0 640 400" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      <rect width="640" height="400" fill="#1c2530" />
      <g transform="translate(-70 -60) rotate(-8 380 260)">
        {Array.from({ length: 48 }, (_, index) => {
          const [column, row] = [index % 8, Math.floor(index / 8)];
          const owner = column + row < 5 ? 0 : column + row > 7 ? 1 : null;
          const tile = {
            industry: INDUSTRIES[(index * 3 + row) % INDUSTRIES.length] ?? "grain",
            owner,
            happiness: owner === null ? 0 : (owner ? 1 : -1) * (index % 4),
            improvements: owner === null ? [] : BUILT.slice(0, index % 5),
          };
          return (
            <g key={index} transform={`translate(${column * 100} ${row * 100})`}>
              <TileShape tile={tile} civil={["school", "hospital"]} />
            </g>
          );
        })}
      </g>
    </svg>
  );
}
