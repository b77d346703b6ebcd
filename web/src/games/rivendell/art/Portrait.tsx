import type { Piece } from "../../../generated/rivendell";
import { seatClass, seatShape } from "../../../sdk";

interface Looks {
  hair: string;
  coat?: string;
  ears?: boolean;
  long?: boolean;
  curls?: boolean;
  beard?: boolean;
  hat?: "tiara" | "shades" | "helm" | "point" | "band";
}

const LOOKS: Record<string, Looks> = {
  "sue-1": { hair: "#ffd84d", coat: "#fff", long: true, hat: "tiara" },
  "sue-2": { hair: "#3b1360", coat: "#2a0f45", long: true, hat: "tiara" },
  "agent-1": { hair: "#c9ccd2", coat: "#4a4f5c", hat: "shades" },
  "agent-2": { hair: "#c4541c", coat: "#4a4f5c", long: true, hat: "shades" },
  legolas: { hair: "#f6ecb0", coat: "#a7c46a", ears: true, long: true },
  frodo: { hair: "#2c1d14", coat: "#8a3b2a", ears: true, curls: true },
  sam: { hair: "#b9803a", coat: "#c9b48a", ears: true, curls: true },
  merry: { hair: "#e0b040", coat: "#e6c23c", ears: true, curls: true },
  pippin: { hair: "#a2401c", coat: "#4f7fb5", ears: true, curls: true },
  boromir: { hair: "#a8672c", coat: "#8c2430", beard: true },
  aragorn: { hair: "#2a2420", coat: "#4b4034", long: true, beard: true },
  elrond: { hair: "#3a2a20", coat: "#8a4a6b", ears: true, hat: "band" },
  gimli: { hair: "#b5441a", coat: "#6b4a22", beard: true, hat: "helm" },
  arwen: { hair: "#15131c", coat: "#c9d6f5", ears: true, long: true, hat: "band" },
  gandalf: { hair: "#e4e4e8", coat: "#9aa1ad", long: true, beard: true, hat: "point" },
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

interface PortraitProps {
  id: string;
  kind: Piece["kind"];
  /** The seat whose emblem it wears. */
  owner?: number | null;
}

/** Centred on the origin, about 100 across. */
export function Portrait({ id, kind, owner = null }: PortraitProps) {
  const { hair, coat, ears, long, curls, beard, hat } = LOOKS[id] ?? { hair: "#555" };
  const isSue = kind === "sue" || kind === "canon_sue";
  return (
    <g class={`portrait ${kind}`} stroke-width="1.5" stroke-linejoin="round">
      <path class="outline" d={FRAMES[kind]} />
      <path class="frame" d={FRAMES[kind]} />
      <g transform="translate(0 -5)">
        {long && <path d="M-24-4c0-28 48-28 48 0l2 28h-52z" fill={hair} />}
        <path d={isSue ? "M-17 31q17-20 34 0L0 45z" : "M-24 36q2-18 24-18t24 18Q0 52-24 36z"} fill={coat} />
        {ears && <path d="m-16 8-13-16 14 6zM16 8 29-8l-14 6z" fill="#eec09c" />}
        <ellipse rx="18" ry="21" cy="1" fill="#f7d6b8" />
        <path d="M-11 8h.1M11 8h.1" stroke="#f0a898" stroke-width="7" stroke-linecap="round" />
        <path d="M-20 0c-4-32 44-32 40 0C14-8 8-12 2-15-4-10-14-8-20 0z" fill={hair} />
        {curls &&
          [-19, -11, 0, 11, 19].map((x) => (
            <circle key={x} cx={x} cy={-20 + (x * x) / 40} r="8" fill={hair} />
          ))}
        {beard && <path d="M-18 5c6 7 30 7 36 0 0 16-8 26-18 28-10-2-18-12-18-28z" fill={hair} />}
        <g fill="none" stroke-linecap="round">
          <path d="M-7 0v3M7 0v3" stroke={isSue ? "#7a1fc4" : "#2a1c14"} stroke-width={isSue ? 6 : 4} />
          <path d="M-4 12q4 3 8 0" stroke="#6b2a1c" stroke-width="2.5" />
        </g>
        {hat && HATS[hat]}
      </g>
      {owner !== null && (
        <g class={`team-mark ${seatClass(owner)}`} transform="translate(33 -33)">
          <circle r="18" />
          <path d={seatShape(owner)} transform="scale(1.15) translate(-12 -12.5)" />
        </g>
      )}
    </g>
  );
}

export function Face({ label, ...piece }: PortraitProps & { label?: string }) {
  return (
    <svg class="face" viewBox="-55 -55 110 110" role="img" aria-label={label} aria-hidden={!label}>
      <Portrait {...piece} />
    </svg>
  );
}
