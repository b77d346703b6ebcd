import type { Piece } from "../../generated/rivendell";
import { Portrait } from "./art/Portrait";
import { Vista } from "./art/Vista";

const CHASE: [string, Piece["kind"], string][] = [
  ["agent-2", "agent", "translate(70 325) rotate(8)"],
  ["agent-1", "agent", "translate(170 312) rotate(10) scale(1.05)"],
  ["sue-1", "sue", "translate(385 305) rotate(12) scale(1.45)"],
  ["legolas", "lo", "translate(505 318) rotate(14)"],
  ["frodo", "lo", "translate(588 338) rotate(18) scale(.8)"],
];

export function Cover() {
  return (
    <svg class="rivendell" viewBox="0 0 640 400" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      <Vista />
      {CHASE.map(([id, kind, place]) => (
        <g key={id} transform={place}>
          <Portrait id={id} kind={kind} />
        </g>
      ))}
    </svg>
  );
}
