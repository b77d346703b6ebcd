import { Tree } from "./scenery";
import { disc } from "./shapes";

const arcade = (x: number, y: number, count: number, height: number) =>
  Array.from(
    { length: count },
    (_, arch) => `M${x + arch * 18} ${y}v${8 - height}q0-7 6-11 6 4 6 11v${height - 8}z`,
  ).join("");
const gable = (x: number, y: number, half: number, height: number) =>
  `M${x - half} ${y}q${half * 0.7} ${-height * 0.25} ${half} ${-height}q${half * 0.3} ${height * 0.75} ${half} ${height}z`;

const TREES = [
  [22, 262, 0.9, 3],
  [78, 286, 0.8, 0],
  [146, 262, 0.55, 1],
  [418, 246, 0.5, 2],
  [566, 250, 0.6, 3],
  [618, 270, 0.9, 1],
  [186, 322, 0.6, 2],
  [28, 352, 1.2, 1],
  [606, 356, 1.2, 0],
] as const;

/** The house as a traveller first sees it, in a box of 640 by 400. */
export function Vista() {
  return (
    <g stroke-linejoin="round">
      <path d="M0-400h640v800H0z" fill="#f3c98b" />
      <path d={disc(330, 120, 190)} fill="#f7d9a0" />
      <path d={disc(330, 120, 110)} fill="#fceabb" />
      <path d="M0 150 70 40l60 70 60-60 90 110 90-20 80-110 70 80 50-60 70 80v270H0z" fill="#b3a6c4" />
      <path
        d="m70 40 26 30-18-4-10 14-8-14-10 6zm380-10 30 34-20-6-10 16-10-16-12 2zM190 50l22 27-18-5-8 10-4-12-14 2z"
        fill="#fff6e6"
      />
      <path
        d="M0 90l60 14 50 30 30 70 60 60v140H0zM640 84l-70 22-90 14-30 70-50 70v140h240z"
        fill="#6f7596"
      />
      <path
        d="m0 130 40 20 10 90H0zm100 10 22 70-24 40zM640 120l-44 30-6 90h50zM474 140l-16 60 20 40z"
        fill="#5a6183"
      />
      <path d="M62 104l24 14 8 170H58zM500 117l40-6 10 220h-58z" fill="#d9f1fb" />
      <path
        d="M72 124v70m8 10v60M512 124v90m12-60v140m12-170v70m-28 50v60"
        stroke="#8fcbe4"
        stroke-width="3"
      />
      <path d="M0 280q90-30 170-14h260l40 50 90-30q50-20 80-10v124H0z" fill="#4d6b41" />
      <g stroke="#33260f" stroke-width="2">
        <path d="M160 262h270l-12 44-30 30H214l-40-34z" fill="#8b8674" />
        <path
          d="M186 196h218v60H186zM252 150h84v106h-84zM362 128h34v70h-34zM200 164h28v34h-28z"
          fill="#fbf3dc"
        />
        <path d="M174 200l22-26h56v26zM416 200l-22-26h-58v26z" fill="#2f7366" />
        <path
          d={gable(294, 156, 58, 76) + gable(379, 132, 27, 62) + gable(214, 168, 23, 44)}
          fill="#3b8878"
        />
        <path d={gable(294, 156, 26, 40)} fill="#fbf3dc" />
        <path
          d={`${arcade(194, 248, 3, 32)}${arcade(346, 248, 3, 32)}${arcade(270, 196, 3, 26)}${arcade(373, 166, 1, 22)}M278 256v-26q0-16 16-24 16 8 16 24v26z${disc(294, 144, 5)}`}
          fill="#f2a93b"
        />
        <path d="M156 252h278v14H156zM276 266h36l14 50h-64z" fill="#e6dcc0" />
        <path d="M273 276h42m-45 10h48m-51 10h54m-56 10h58M294 80V66M379 70V58" />
        <path d="M430 254q70-22 150 0v44h-14q-8-40-60-40t-62 40h-14z" fill="#e6dcc0" />
      </g>
      <path d="M490 322h64q10 40-70 50t-170 28H110q90-40 230-46t150-32z" fill="#58b4d6" />
      <path d={disc(496, 324, 13) + disc(520, 328, 16) + disc(546, 324, 13)} fill="#fff" />
      <path d="M260 380q8-7 16 0t16 0m80-14q8-7 16 0t16 0" fill="none" stroke="#e2f6ff" stroke-width="3" />
      {TREES.map(([x, y, size, kind]) => (
        <g key={x} transform={`translate(${x} ${y}) scale(${size})`}>
          <Tree kind={kind} />
        </g>
      ))}
    </g>
  );
}
