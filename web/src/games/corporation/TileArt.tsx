import type { Layout, Tile } from "../../generated/corporation";
import { classes, seatClass, seatShape, signed } from "../../sdk";

/** Each in a 24 by 24 box: the body, then its highlight. */
const INDUSTRY_SHAPES: Record<string, [string, string]> = {
  grain: [
    "M11 23V9h2v14zM12 0c3 3 3 6 0 9-3-3-3-6 0-9zM4 6c5 0 7 3 7 7-5 0-7-3-7-7zm16 0c0 4-2 7-7 7 0-4 2-7 7-7zM4 13c5 0 7 3 7 7-5 0-7-3-7-7zm16 0c0 4-2 7-7 7 0-4 2-7 7-7z",
    "",
  ],
  metal: [
    "M0 21l2-8h8l1.6 8zm12.4 0L14 13h8l2 8zM6 12l2-8h8l2 8z",
    "M9 5.5h6l.5 2h-7zM3 14.5h6l.4 2H2.5zm12 0h6l.5 2h-6.9z",
  ],
  rubber: [
    "M12 1a11 11 0 1 0 0 22 11 11 0 0 0 0-22zm0 6a5 5 0 1 1 0 10 5 5 0 0 1 0-10z",
    "M11 2.5h2v3h-2zm0 16h2v3h-2zM2.5 11h3v2h-3zm16 0h3v2h-3z",
  ],
  oil: [
    "M12 0c4 6 8.5 10 8.5 15a8.5 8.5 0 0 1-17 0C3.5 10 8 6 12 0z",
    "M7 14c0 3.5 2 5.5 5 6v1.5C8 21.5 5.5 18.5 5.5 14z",
  ],
  gems: ["M6 3h12l6 7-12 13L0 10z", "M9 4.5h6l2 5H7zM7.5 11h9L12 20z"],
};

/** For an industry from a custom price list: its first letters, on a colour that follows from its name. */
function Monogram({ name }: { name: string }) {
  const [first = "", second = ""] = name;
  const hue = [...name].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 360, 0);
  const letters = [...(first.toUpperCase() + second)].map((letter) => `&#${letter.codePointAt(0)};`);
  // A picture, like the other industries' shapes, so that the letters are no part of a button's label.
  const picture = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24">
    <rect y="1" width="24" height="22" rx="6" fill="hsl(${hue},60%,28%)"/>
    <text x="12" y="16.5" fill="#fff" text-anchor="middle" font-family="sans-serif" font-size="13"
      font-weight="bold">${letters.join("")}</text></svg>`;
  return <image width="24" height="24" href={`data:image/svg+xml,${encodeURIComponent(picture)}`} />;
}

export function IndustryShape({ industry }: { industry: string }) {
  if (!Object.hasOwn(INDUSTRY_SHAPES, industry)) return <Monogram name={industry} />;
  const [body, highlight] = INDUSTRY_SHAPES[industry] ?? [];
  return (
    <g class={`industry ${industry}`}>
      <path d={body} fill-rule="evenodd" />
      <path d={highlight} class="highlight" />
    </g>
  );
}

/** A tile in a 100 by 100 box. Civil buildings are white houses, and industrial ones black chimneys. */
export function TileShape({ tile, civil }: { tile: Tile; civil: string[] }) {
  const houses = tile.improvements.filter((name) => civil.includes(name)).length;
  const chimneys = tile.improvements.length - houses;
  const { owner, happiness } = tile;
  return (
    <g class={classes("tile-art", owner !== null && seatClass(owner))}>
      <rect class="ground" x="2" y="2" width="96" height="96" rx="9" />
      {owner !== null && <circle class="plot" cx="50" cy="50" r="29" />}
      <g transform={owner === null ? "translate(24 26) scale(2.15)" : "translate(30 30) scale(1.67)"}>
        <IndustryShape industry={tile.industry} />
      </g>
      {owner !== null && <path class="mark" d={seatShape(owner)} transform="translate(5 5)" />}
      {Array.from({ length: houses }, (_, house) => (
        <path
          key={house}
          class="house"
          d="M0 17V7l7-7 7 7v10z"
          transform={`translate(${5 + house * 15} 77)`}
        />
      ))}
      {Array.from({ length: chimneys }, (_, chimney) => (
        <path
          key={chimney}
          class="chimney"
          d="M0 21V11l6-4v4h2V0h6v21z"
          transform={`translate(${81 - chimney * 15} 73)`}
        />
      ))}
      {happiness !== 0 && (
        <g class={happiness > 0 ? "mood glad" : "mood sad"}>
          <rect x="58" y="2" width="40" height="30" rx={happiness > 0 ? 15 : 3} />
          <text x="78" y="26">
            {signed(happiness)}
          </text>
        </g>
      )}
    </g>
  );
}

export function TileArt({ tile, layout }: { tile: Tile; layout: Layout }) {
  return (
    <svg key={JSON.stringify(tile)} class="tile" viewBox="0 0 100 100" aria-hidden="true">
      <TileShape tile={tile} civil={Object.keys(layout.prices.civil)} />
    </svg>
  );
}
