/** Everything on the map that does not move. Like things share one path, so that it is cheap to draw. */
import "./grounds.css";
import { CELL } from "../types";
import { Bridge, Fall, Furniture, Tree } from "./scenery";
import { among, disc, outline, type Place, placeOf, scatter, shore, stamp } from "./shapes";
import { everyPlace, furnitureOf, type Plan, riverOf, wallsOf } from "./survey";

/** The woods round the map. Its letters and numbers are on the wider sides. */
export const [MARGIN, RIM] = [46, 18];

const SQUARE = "M0 0h100v100h-100z";
const CORNERS = "M0 0h20l-20 20zM100 0v20l-20-20zM100 100h-20l20-20zM0 100v-20l20 20z";
/** Each zone has its own floor, so that it can be told without its colour. */
const FLOORS: Record<string, string> = {
  red: `${CORNERS}M50 27c12 14 16 20 16 28a16 16 0 0 1-32 0c0-6 4-10 7-14 1 5 3 7 5 7 0-8 1-14 4-21z`,
  orange:
    "M0 0h62v24h-62zM30 26h70v23h-70zM0 51h44v23h-44zM72 76h28v24h-28zM0 24h100v2h-100zM0 49h100v2h-100zM0 74h100v2h-100z",
  yellow: `${disc(50, 50, 41)}M13 50a37 37 0 1 1 74 0a37 37 0 1 1-74 0M50 20l7 23 23 7-23 7-7 23-7-23-23-7 23-7z`,
  green: "M0 0h25v100h-25zM50 0h25v100h-25z",
  blue: "M0 0h50l-50 50zM100 0v50l-50-50zM100 100h-50l50-50zM0 100v-50l50 50zM50 38l12 12-12 12-12-12z",
  purple: "M4 50q42-4 46-46 4 42 46 46-42 4-46 46-4-42-46-46z",
  bedroom: "M50 68c-26-16-20-38-8-36 4 0 6 2 8 5 2-3 4-5 8-5 12-2 18 20-8 36z",
};

const centre = ([x, y]: Place) => `translate(${(x + 0.5) * CELL} ${(y + 0.5) * CELL})`;

/** Something small at a few uneven spots on each cell. */
function strew(places: Place[], salt: number, draw: (x: number, y: number) => string): string {
  const spot = (x: number, y: number, turn: number) =>
    draw(
      Math.round((x + 0.15 + 0.7 * scatter(x, y, salt + turn)) * CELL),
      Math.round((y + 0.15 + 0.7 * scatter(y, x, salt + turn + 0.5)) * CELL),
    );
  return places.map(([x, y]) => spot(x, y, 0) + (scatter(x, y, salt) > 0.5 ? spot(x, y, 9) : "")).join("");
}

function Meadow({ plan }: { plan: Plan }) {
  const places = everyPlace(plan);
  const leaf = (x: number, y: number) =>
    `M${x} ${y}q${x % 2 ? "2-11 14-9q-2 11-14 9" : "11-3 13 8q-11 3-13-8"}`;
  return (
    <g class="meadow">
      <rect width={plan.width * CELL} height={plan.height * CELL} fill="#7f9150" />
      <path d={strew(places, 1, (x, y) => disc(x, y, 34))} fill="#8a9b57" />
      <path
        d={strew(places, 2, (x, y) => `M${x} ${y}l-7-11m7 11v-15m0 15 7-11`)}
        stroke="#5c7038"
        stroke-width="3"
        stroke-linecap="round"
      />
      <path d={strew(places, 3, leaf)} fill="#e8b540" />
      <path d={strew(places, 4, leaf)} fill="#c8702a" />
    </g>
  );
}

function Floor({ kind, places }: { kind: string; places: Place[] }) {
  return (
    <g class={`floor ${kind}`}>
      <path class="wash" d={outline(places)} />
      <path class="tiling" d={stamp(places, FLOORS[kind] ?? "")} />
      {kind === "green" && (
        <>
          <path d={strew(places, 5, (x, y) => disc(x, y, 4) + disc(x + 9, y + 5, 3))} fill="#fff" />
          <path d={strew(places, 6, (x, y) => disc(x, y, 4) + disc(x - 7, y + 7, 3))} fill="#ee7fa8" />
        </>
      )}
      <path class="border" d={outline(places, 6, 8)} />
      <path class="piping" d={outline(places, 13, 6)} />
    </g>
  );
}

/** Two steps of pale stone, which lift the house off the grass. */
function Terrace({ places }: { places: Place[] }) {
  const lower = outline(places, -15, 14);
  return (
    <g class="terrace" stroke="#6f6850" stroke-width="2">
      <path d={lower} transform="translate(7 14)" fill="#1c2410" opacity=".3" stroke="none" />
      <path d={lower} transform="translate(0 7)" fill="#a39c86" />
      <path d={lower} fill="#d9d0b8" />
      <path d={outline(places, -7, 8)} fill="#f3edd9" />
    </g>
  );
}

function River({ water, course, falls }: ReturnType<typeof riverOf>) {
  const isFall = among(falls);
  const calm = water.filter(([x, y]) => !isFall(x, y));
  return (
    <g class="river">
      <path d={shore(course, -4)} fill="#cfc6a4" stroke="#59603f" stroke-width="3" />
      <path d={shore(course, 4)} fill="#6cc3dc" />
      <path class="depths" d={shore(course, 16)} fill="#3c9cc6" />
      <path class="depths" d={shore(course, 33)} fill="#2c85b5" />
      <path
        d={strew(calm, 7, (x, y) => `M${x - 14} ${y}q7-7 14 0t14 0`)}
        fill="none"
        stroke="#e2f6ff"
        stroke-width="3"
        stroke-linecap="round"
      />
      {falls.map((place) => (
        <g key={`${place}`} transform={centre(place)}>
          <Fall />
        </g>
      ))}
    </g>
  );
}

/** A wall that runs east shows its arcaded face, under a roof of green copper. */
function Walls({ plan }: { plan: Plan }) {
  const { level, upright, pillars } = wallsOf(plan);
  const arches = [14, 34, 54, 74].map((x) => `M${x} 14v-9q0-5 6-8 6 3 6 8v9z`).join("");
  return (
    <g class="walls" stroke="#1d2b27" stroke-width="3" stroke-linejoin="round">
      <path
        d={stamp(level, "M4 10h104v15h-104z") + stamp(upright, "M6 0h12v112h-12z")}
        fill="#1c1408"
        opacity=".25"
        stroke="none"
      />
      <path d={stamp(level, "M0 -8h100v24h-100z")} fill="#f6f0dc" />
      <path d={stamp(level, arches)} fill="#6b5a3c" stroke="none" />
      <path d={stamp(level, "M0 -18h100v12h-100z") + stamp(upright, "M-9 -12h18v100h-18z")} fill="#2b6459" />
      <path d={stamp(level, "M0 -13h100") + stamp(upright, "M-2 -12v100")} stroke="#74b8a2" />
      <path d={stamp(pillars, "M-11 -8h22v25q-11 6-22 0z")} fill="#f6f0dc" />
      <path d={stamp(pillars, "M-16 -6c0-14 12-15 16-26 4 11 16 12 16 26q-16 8-32 0z")} fill="#2f7366" />
      <path d={stamp(pillars, disc(0, -31, 4))} fill="#f2c66d" stroke-width="2" />
    </g>
  );
}

function Woods({ plan: { width, height } }: { plan: Plan }) {
  const [right, bottom] = [width * CELL, height * CELL];
  const along = (length: number) => Array.from({ length: length / 25 + 3 }, (_, step) => step * 25 - 25);
  const edge = [
    ...along(right).flatMap((x): Place[] => [-20, bottom + 20].map((y) => [x, y])),
    ...along(bottom).flatMap((y): Place[] => [-20, right + 20].map((x) => [x, y])),
  ];
  const crowns = (share: number, size: number) =>
    edge
      .filter(([x, y]) => scatter(x, y, size) < share)
      .map(([x, y]) => disc(x, y, size + Math.round(scatter(y, x) * 9)))
      .join("");
  return (
    <g class="woods">
      <path
        d={`M-99-99H${right + 99}V${bottom + 99}H-99zM-4-4V${bottom + 4}H${right + 4}V-4z`}
        fill="#16281f"
      />
      <path d={crowns(1, 20)} fill="#16281f" />
      <path d={crowns(0.5, 14)} fill="#21402d" />
      <rect
        x={2 - MARGIN}
        y={2 - MARGIN}
        width={right + MARGIN + RIM - 4}
        height={bottom + MARGIN + RIM - 4}
        fill="none"
        stroke="#c9a957"
        stroke-width="4"
      />
    </g>
  );
}

export function Grounds({ layout }: { layout: Plan }) {
  const { width, height, terrain } = layout;
  const [river, furniture] = [riverOf(layout), furnitureOf(layout)];
  const isBridge = among(river.bridges.map(({ place }) => place));
  const zones = Object.entries(layout.zones).map(([kind, { cells }]) => {
    const furnished = furniture.flatMap(({ place, colour }) => (colour === kind ? [place] : []));
    return { kind, places: [...cells.map(placeOf), ...furnished] };
  });
  const rooms = [...zones, { kind: "bedroom", places: layout.bedroom.map(placeOf) }].map(
    ({ kind, places }) => ({
      kind,
      ashore: places.filter(([x, y]) => !isBridge(x, y)),
    }),
  );
  const indoors = rooms.filter(({ kind }) => kind !== "green");
  const isWet = among(river.course);
  const dry = everyPlace(layout).filter(([x, y]) => !isWet(x, y));
  const floor = ({ kind, ashore }: (typeof rooms)[number]) => (
    <Floor key={kind} kind={kind} places={ashore} />
  );
  return (
    <g>
      <Meadow plan={layout} />
      {rooms.filter((room) => !indoors.includes(room)).map(floor)}
      <svg width={width * CELL} height={height * CELL} aria-hidden="true">
        <River {...river} />
      </svg>
      <Terrace places={indoors.flatMap(({ ashore }) => ashore)} />
      {indoors.map(floor)}
      <path class="joints" d={stamp(dry, SQUARE)} />
      {river.bridges.map(({ place, runsNorth }) => (
        <g
          key={`${place}`}
          class={zones.find(({ places }) => among(places)(...place))?.kind}
          transform={`${centre(place)} rotate(${runsNorth ? 0 : 90})`}
        >
          <Bridge />
        </g>
      ))}
      {Object.entries(layout.zones).map(([colour, { space }]) => (
        <g key={colour} class={`charge-space ${colour}`} transform={centre(placeOf(space))}>
          <path d="M-44-30q14 0 14-14h60q0 14 14 14v60q-14 0-14 14h-60q0-14-14-14z" />
          <circle r="32" />
          <text y="17">{colour.charAt(0).toUpperCase()}</text>
        </g>
      ))}
      <Woods plan={layout} />
      <Walls plan={layout} />
      {furniture.map(({ place, colour }) => (
        <g key={`${place}`} transform={centre(place)}>
          <Furniture colour={colour} />
        </g>
      ))}
      {(terrain.tree ?? []).map(placeOf).map((place, index) => (
        <g key={`${place}`} transform={centre(place)}>
          <Tree kind={index + 3} />
        </g>
      ))}
      {Array.from({ length: width }, (_, x) => (
        <text key={x} class="axis" x={(x + 0.5) * CELL} y="-12">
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
