/** Everything on the map that does not move. */
import type { Layout } from "../../generated/rivendell";
import { CELL, centreOf, placeOf } from "./types";

const squares = (cells: string[]) =>
  cells.map((cell) => `M${placeOf(cell).join(" ")}h${CELL}v${CELL}h-${CELL}z`).join("");

function wall([one, other]: [string, string]): string {
  const [[x, y], [otherX, otherY]] = [placeOf(one), placeOf(other)];
  return x === otherX ? `M${x} ${Math.max(y, otherY)}h${CELL}` : `M${Math.max(x, otherX)} ${y}v${CELL}`;
}

/** The sign lies on the bedroom's longest row of cells, the lowest of equals, and shrinks to fit. */
function signPlace(bedroom: string[]): string {
  const centres = bedroom.map(centreOf).sort(([, y], [, otherY]) => y - otherY);
  let [left, top, longest] = [0, 0, 0];
  for (const [x, y] of centres) {
    let cells = 1;
    while (centres.some(([otherX, otherY]) => otherY === y && otherX === x + cells * CELL)) cells += 1;
    if (cells >= longest) [left, top, longest] = [x, y, cells];
  }
  return `translate(${left + ((longest - 1) * CELL) / 2} ${top}) scale(${Math.min(1, longest / 3)})`;
}

export function Tree() {
  return (
    <g stroke="#3d2f12" stroke-width="3">
      <path d="M-6 42V10H6v32z" fill="#6b4a22" />
      <path d="M-22 20c-28 0-26-34-8-36-2-32 52-36 58-4 22 2 22 40-6 40z" fill="#d98a2b" />
      <path d="M-18-14q8-12 20-8M8 6q12 0 16-10" fill="none" stroke="#f6c75a" stroke-linecap="round" />
    </g>
  );
}

const OBSTACLES = {
  tree: <Tree />,
  water: (
    <path
      d="M-34-16q9-10 17 0t17 0 17 0M-17 18q9-10 17 0t17 0 17 0"
      fill="none"
      stroke="#e2f6ff"
      stroke-width="4"
      stroke-linecap="round"
    />
  ),
  item: (
    <g stroke="#3d2f12" stroke-width="3">
      <rect x="-38" y="-30" width="76" height="60" rx="10" fill="#9a6b3a" />
      <path d="M-22-12q11-6 22 0 11-6 22 0v26q-11-6-22 0-11-6-22 0zM0-12v26" fill="#fff8e4" />
    </g>
  ),
};

export function Grounds({ layout }: { layout: Layout }) {
  const { width, height, zones, terrain, bedroom } = layout;
  const lines = [
    ...Array.from({ length: width }, (_, x) => `M${x * CELL} 0v${height * CELL}`),
    ...Array.from({ length: height }, (_, y) => `M0 ${y * CELL}h${width * CELL}`),
  ];
  return (
    <g>
      <rect width={width * CELL} height={height * CELL} fill="#e3dcc0" />
      {Object.entries(zones).map(([colour, zone]) => (
        <path key={colour} class={`zone ${colour}`} d={squares(zone.cells)} />
      ))}
      <path d={squares(bedroom)} fill="#fbd3e6" />
      <path d={squares(terrain.water ?? [])} fill="#4f9cc9" />
      <path d={lines.join("")} stroke="#3d2f1233" stroke-width="2" />
      <g transform={signPlace(bedroom)} stroke="#b5658c" stroke-width="3">
        <rect x="-126" y="-32" width="252" height="64" rx="14" fill="#fff" />
        <text y="12" class="room-name">
          Bedroom
        </text>
      </g>
      {Object.entries(terrain).flatMap(([kind, cells]) =>
        cells.map((cell) => (
          <g key={cell} transform={`translate(${centreOf(cell).join(" ")})`}>
            {OBSTACLES[kind as keyof typeof OBSTACLES]}
          </g>
        )),
      )}
      {Object.entries(zones).map(([colour, { space }]) => (
        <g
          key={colour}
          class={`charge-space ${colour}`}
          transform={`translate(${centreOf(space).join(" ")})`}
        >
          <rect x="-45" y="-45" width="90" height="90" rx="12" />
          <text y="19">{colour.charAt(0).toUpperCase()}</text>
        </g>
      ))}
      <path class="walls" d={layout.walls.map(wall).join("")} />
      {Array.from({ length: width }, (_, x) => (
        <text key={x} class="axis" x={x * CELL + 50} y="-10">
          {String.fromCharCode(97 + x)}
        </text>
      ))}
      {Array.from({ length: height }, (_, y) => (
        <text key={y} class="axis" x="-21" y={y * CELL + 60}>
          {y + 1}
        </text>
      ))}
    </g>
  );
}
