import type { Piece } from "../../generated/rivendell";
import { Tree } from "./Grounds";
import { Portrait } from "./Portrait";

const CHASE: [string, Piece["kind"], string][] = [
  ["agent-2", "agent", "translate(70 300) rotate(8) scale(1.1)"],
  ["agent-1", "agent", "translate(175 262) rotate(10) scale(1.2)"],
  ["sue-1", "sue", "translate(345 250) rotate(12) scale(1.9)"],
  ["legolas", "lo", "translate(505 282) rotate(14) scale(1.15)"],
  ["frodo", "lo", "translate(590 325) rotate(18) scale(.85)"],
];

export function Cover() {
  return (
    <svg class="rivendell" viewBox="0 0 640 400" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      <rect width="640" height="400" fill="#f6d9a4" />
      <path d="M0 210 90 50l70 90 80-120 110 150 90-140 90 110 50-60 60 100v220H0z" fill="#8d93b5" />
      <path d="M420 110h34l14 190h-62z" fill="#d9f1fb" />
      <path d="M0 250q160-70 320-10t320-10v170H0z" fill="#7d9a55" />
      <path
        d="M20 250V150a34 34 0 0 1 68 0v100m0-100a34 34 0 0 1 68 0v100"
        fill="none"
        stroke="#fff8e4"
        stroke-width="10"
      />
      {[240, 560, 615].map((x) => (
        <g key={x} transform={`translate(${x} 170) scale(1.2)`}>
          <Tree />
        </g>
      ))}
      {CHASE.map(([id, kind, place]) => (
        <g key={id} transform={place}>
          <Portrait id={id} kind={kind} />
        </g>
      ))}
    </svg>
  );
}
