import type { Piece } from "../../generated/rivendell";

interface Looks {
  hair: string;
  long?: boolean;
  curls?: boolean;
  beard?: boolean;
  hat?: "tiara" | "shades" | "helm" | "point" | "band";
}

const LOOKS: Record<string, Looks> = {
  "sue-1": { hair: "#ffd84d", long: true, hat: "tiara" },
  "sue-2": { hair: "#3b1360", long: true, hat: "tiara" },
  "agent-1": { hair: "#c9ccd2", hat: "shades" },
  "agent-2": { hair: "#c4541c", long: true, hat: "shades" },
  legolas: { hair: "#f6ecb0", long: true },
  frodo: { hair: "#2c1d14", curls: true },
  sam: { hair: "#b9803a", curls: true },
  merry: { hair: "#e0b040", curls: true },
  pippin: { hair: "#a2401c", curls: true },
  boromir: { hair: "#a8672c", beard: true },
  aragorn: { hair: "#2a2420", long: true, beard: true },
  elrond: { hair: "#3a2a20", hat: "band" },
  gimli: { hair: "#b5441a", beard: true, hat: "helm" },
  arwen: { hair: "#15131c", long: true, hat: "band" },
  gandalf: { hair: "#e4e4e8", long: true, beard: true, hat: "point" },
};

const HATS = {
  tiara: <path d="m-17-16-3-17 11 8 9-14 9 14 11-8-3 17z" fill="#fff" stroke="#a3146a" />,
  shades: <path d="M-19-5h38v4l-4 9H5L2 0h-4l-3 8h-10l-4-9z" fill="#111" />,
  helm: <path d="M-22-6a22 24 0 0 1 44 0H4v9h-8v-9z" fill="#9aa3ad" stroke="#333" />,
  point: <path d="M-30-9l15-6L4-44l11 29 15 6z" fill="#7b8494" stroke="#333" />,
  band: <path d="M-19-13 0-7l19-6" fill="none" stroke="#f0f3ff" stroke-width="4" />,
};

const HEART = "M0 46C-64 6-50-48-20-44-10-43-4-38 0-33 4-38 10-43 20-44 50-48 64 6 0 46z";

/** The frame tells the kind, and the face and name tell the piece. */
const FRAMES: Record<Piece["kind"], string> = {
  sue: HEART,
  canon_sue: HEART,
  agent: "M0-48 44-24v48L0 48l-44-24v-48z",
  lo: "M0-43a43 43 0 1 0 0 86 43 43 0 0 0 0-86z",
  canon: "M-40-40h80v80h-80z",
};

/** Centred on the origin, about 100 across. */
export function Portrait({ id, kind, name }: { id: string; kind: Piece["kind"]; name?: string }) {
  const { hair, long, curls, beard, hat } = LOOKS[id] ?? { hair: "#555" };
  return (
    <g class={`portrait ${kind}`} stroke-width="1.5" stroke-linejoin="round">
      <path class="frame" d={FRAMES[kind]} />
      <g transform="translate(0 -5)">
        {long && <path d="M-24-4c0-28 48-28 48 0l3 32h-54z" fill={hair} />}
        <ellipse rx="18" ry="21" cy="1" fill="#f7d6b8" />
        <path d="M-20 0c-4-32 44-32 40 0C14-8 8-12 2-15-4-10-14-8-20 0z" fill={hair} />
        {curls &&
          [-19, -11, 0, 11, 19].map((x) => (
            <circle key={x} cx={x} cy={-20 + (x * x) / 28} r="8" fill={hair} />
          ))}
        {beard && <path d="M-18 5c6 7 30 7 36 0 0 16-8 26-18 28-10-2-18-12-18-28z" fill={hair} />}
        <path
          d="M-7 0v3M7 0v3M-4 12q4 3 8 0"
          fill="none"
          stroke="#2a1c14"
          stroke-width="3"
          stroke-linecap="round"
        />
        {hat && HATS[hat]}
      </g>
      {name && <text y="46">{[...name.replace(/^Agent /, "")].slice(0, 8).join("")}</text>}
    </g>
  );
}
