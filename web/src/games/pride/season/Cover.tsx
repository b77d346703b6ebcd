import { Likeness, Park } from "./art";

const SUITORS = [
  ["parson", 28, -112, -10],
  ["bicorne", 140, -152, -5],
  ["topper", 260, -170, 0],
  ["shako", 380, -152, 5],
  ["tricorne", 492, -112, 10],
] as const;

export function Cover() {
  return (
    <svg viewBox="0 -200 640 400" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      <Park />
      <path d="M-20 0Q320-220 660 0" fill="none" stroke="#b3264f" stroke-width="12" />
      {SUITORS.map(([hat, x, y, tilt]) => (
        <g key={hat} transform={`translate(${x} ${y}) rotate(${tilt} 60 60)`}>
          <svg width="120" height="120" aria-hidden="true">
            <Likeness hat={hat} />
          </svg>
        </g>
      ))}
    </svg>
  );
}
