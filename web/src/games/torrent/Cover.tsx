import { seatClass } from "../../sdk";
import { HullShape, KIND_SHAPES, RigShape } from "./art";
import type { Kind } from "./types";

const CARGO: Kind[] = ["audio", "video", "software", "document", "video", "document", "audio"];
const STARS = Array.from({ length: 46 }, (_, index) => [(index * 137.5) % 640, (index * 61.8 * 1.7) % 230]);

function Box({ kind, x, y, tilt = 0 }: { kind: Kind; x: number; y: number; tilt?: number }) {
  return (
    <g class={kind} transform={`translate(${x} ${y}) rotate(${tilt})`}>
      <rect width="30" height="30" rx="4" fill="var(--kind)" />
      <path d={KIND_SHAPES[kind]} fill="#071a2b" fill-rule="evenodd" transform="translate(5 5) scale(.83)" />
    </g>
  );
}

function Vessel({ seat, place, crates }: { seat: number; place: string; crates: number }) {
  return (
    <g class={seatClass(seat)} transform={place}>
      <g transform="translate(4 -150) scale(1.5)">
        <RigShape seat={seat} />
      </g>
      {CARGO.slice(0, crates).map((kind, index) => (
        <Box
          key={index}
          kind={kind}
          x={106 + (index % 4) * 32 + (index > 3 ? 14 : 0)}
          y={index > 3 ? -63 : -31}
        />
      ))}
      <HullShape />
      {[0, 1, 2, 3, 4, 5].map((port) => (
        <rect
          key={port}
          x={36 + port * 28}
          y="28"
          width="16"
          height="11"
          rx="2"
          fill={port % 3 ? "#5ee6a8" : "#ffb547"}
        />
      ))}
    </g>
  );
}

export function Cover() {
  return (
    <svg class="torrent" viewBox="0 0 640 400" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      <linearGradient id="torrent-sky" x2="0" y2="1">
        <stop offset="0" stop-color="#061423" />
        <stop offset="0.75" stop-color="#14587a" />
      </linearGradient>
      <rect width="640" height="400" fill="url(#torrent-sky)" />
      {STARS.map(([x, y], index) => (
        <rect key={index} x={x} y={y} width="2" height="2" fill="#cfeaff" opacity={0.3 + (index % 4) * 0.2} />
      ))}
      <circle cx="215" cy="170" r="112" fill="#fbe9b7" opacity="0.08" />
      <circle cx="215" cy="170" r="88" fill="#fbe9b7" opacity="0.16" />
      <path d="M0 290h640v110H0z" fill="#0b3450" />
      <Vessel seat={1} crates={3} place="translate(455 268) scale(.52) rotate(3)" />
      <path
        d="M300 235q115-90 215 10"
        fill="none"
        stroke="#7fe7ff"
        stroke-width="3"
        stroke-dasharray="1 10"
        stroke-linecap="round"
      />
      <Box kind="software" x={372} y={184} tilt={-10} />
      <Box kind="audio" x={444} y={182} tilt={20} />
      <Vessel seat={0} crates={7} place="translate(70 282) scale(1.15) rotate(-3)" />
      <path d={`M-10 338${"q20-16 40 0t40 0".repeat(9)}V400H-10z`} fill="#0a2c46" />
      <path d={`M-30 368${"q24-16 48 0t48 0".repeat(8)}V400H-30z`} fill="#071f34" />
      <g font-family="Pirata One" text-anchor="end" fill="#fbe9b7" font-size="72">
        <text x="590" y="146">
          Torrent
        </text>
        <text x="590" y="206">
          Pirates
        </text>
      </g>
    </svg>
  );
}
