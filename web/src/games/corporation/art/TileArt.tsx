import "./tile.css";
import { useMemo } from "preact/hooks";
import type { Layout, Tile } from "../../../generated/corporation";
import { classes, seatClass, seatShape, signed } from "../../../sdk";
import { Terrain } from "./Terrain";
import { Building, Person } from "./town";

/** The top, right, bottom and left sides of a tile. */
const SIDES = ["M0 0h100", "M100 0v100", "M0 100h100", "M0 0v100"];

/** The sides on which a tile of a square grid meets another owner's land, as a path. */
export function frontierOf(tiles: Tile[], place: number, across: number): string {
  const column = place % across;
  const neighbours = [
    place - across,
    column < across - 1 ? place + 1 : -1,
    place + across,
    column ? place - 1 : -1,
  ];
  const owner = tiles[place]?.owner ?? null;
  return SIDES.filter((_, side) => (tiles[neighbours[side] ?? -1]?.owner ?? null) !== owner).join("");
}

function Row({ names, isCivil }: { names: string[]; isCivil: boolean }) {
  const gap = Math.min(isCivil ? 24 : 28, 60 / Math.max(1, names.length - 1));
  return names.map((name, place) => (
    <g
      key={name}
      transform={
        isCivil ? `translate(${82 - place * gap} 95) scale(.92)` : `translate(${22 + place * gap} 74)`
      }
    >
      <Building name={name} isCivil={isCivil} />
    </g>
  ));
}

const SUN = Array.from({ length: 24 }, (_, ray) => {
  const [angle, reach] = [(ray * Math.PI) / 12, ray % 2 ? 17 : 21];
  return `${ray ? "L" : "M"}${(78 + reach * Math.cos(angle)).toFixed(1)} ${(21 + reach * Math.sin(angle)).toFixed(1)}`;
}).join("");
const CLOUD = "M64 32c-12 0-12-16-3-18 0-14 19-15 22-7 9-3 15 4 12 10 5 4 3 15-5 15z";

/** The sun shines on a happy tile, and it rains on an unhappy one. */
function Mood({ happiness }: { happiness: number }) {
  return (
    <g key={happiness} class={happiness > 0 ? "mood glad" : "mood sad"}>
      {happiness < 0 && <path class="rain" d="m67 36-3 7m14-7-3 7m14-7-3 7" />}
      <path d={happiness > 0 ? `${SUN}z` : CLOUD} />
      <text x="77" y="29">
        {signed(happiness)}
      </text>
    </g>
  );
}

interface ShapeProps {
  tile: Tile;
  civil: string[];
  frontier?: string;
  isMirrored?: boolean;
}

/** A tile in a 100 by 100 box. Industry stands on the plot, and the people and their buildings in front. */
export function TileShape({ tile, civil, frontier = SIDES.join(""), isMirrored }: ShapeProps) {
  const { owner, happiness, improvements } = tile;
  const houses = improvements.filter((name) => civil.includes(name));
  const works = improvements.filter((name) => !civil.includes(name));
  const crowd = Math.max(1, Math.min(Math.abs(happiness), 3, 4 - houses.length));
  return (
    <g class={classes(owner !== null && seatClass(owner))}>
      <rect class="ground" width="100" height="100" />
      <Terrain industry={tile.industry} isMirrored={isMirrored} isCleared={works.length > 0} />
      {happiness < 0 && (
        <rect class="gloom" width="100" height="100" opacity={Math.min(0.3, -0.1 * happiness)} />
      )}
      {owner !== null && (
        <g key={owner} class="estate">
          <path class="edging" d={frontier} />
          <path class="street" d="M-2 79h104v24H-2z" />
          <path class="frontier" d={frontier} />
        </g>
      )}
      <g class="inked">
        <Row names={works} isCivil={false} />
        <Row names={houses} isCivil />
        {Array.from({ length: crowd }, (_, place) => (
          <g key={place} transform={`translate(${15 + place * 16} 95)`}>
            <Person happiness={happiness} />
          </g>
        ))}
        {owner !== null && (
          <g key={owner} class="owner-flag">
            <path d="M9 44V7h28l-4 11 4 12H9" />
            <path class="mark" d={seatShape(owner)} transform="translate(12 9.5) scale(.76)" />
          </g>
        )}
      </g>
      {happiness !== 0 && <Mood happiness={happiness} />}
    </g>
  );
}

export function TileArt({
  layout,
  tile,
  frontier,
  isMirrored,
}: Omit<ShapeProps, "civil"> & { layout: Layout }) {
  return useMemo(
    () => (
      <svg class="tile" viewBox="0 0 100 100" aria-hidden="true">
        <TileShape
          tile={tile}
          civil={Object.keys(layout.prices.civil)}
          frontier={frontier}
          isMirrored={isMirrored}
        />
      </svg>
    ),
    [JSON.stringify(tile), frontier],
  );
}
