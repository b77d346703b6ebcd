/** The island's shapes, in a 1000 by 640 box. Regions are in seat order. */

type Point = readonly [number, number];

export const REGION_NAMES = ["Anoka", "Bemidji", "Cokato", "Dilworth", "Eyota", "Faribault"];

/** A closed, ragged outline round the island's centre. */
function outline(width: number, height: number, raggedness: number): string {
  const points = Array.from({ length: 160 }, (_, step) => {
    const angle = (step / 160) * 2 * Math.PI;
    const wobble =
      0.05 * Math.sin(5 * angle + 0.6) +
      0.03 * Math.sin(9 * angle + 2) +
      0.016 * Math.sin(17 * angle) +
      0.008 * Math.sin(37 * angle);
    const squareness = (Math.abs(Math.cos(angle)) ** 2.6 + Math.abs(Math.sin(angle)) ** 2.6) ** (-1 / 2.6);
    const reach = squareness * (1 + raggedness * wobble);
    return `${(500 + width * reach * Math.cos(angle)).toFixed(1)} ${(320 + height * reach * Math.sin(angle)).toFixed(1)}`;
  });
  return `M${points.join("L")}z`;
}

export const COASTLINE = outline(385, 268, 1);
export const HEARTLAND = outline(208, 102, 0.8);

/** Cut to the coastline, or for the two inland regions to the heartland. */
export const TERRITORIES = [
  "M0 0h505l-18 110 16 110v100H290l-90-14-200 24z",
  "M0 640h490l22-120-9-100V320H290l-90-14-200 24z",
  "M200 150h303v70l-12 60 16 70-4 140H200z",
  "M800 150H503v70l-12 60 16 70-4 140h297z",
  "M1000 0H505l-18 110 16 110v100h207l90 16 200-26z",
  "M1000 640H490l22-120-9-100V320h207l90 16 200-26z",
];
export const INLAND = [2, 3];
export const INLAND_NEIGHBOUR: Record<number, number> = { 0: 2, 1: 2, 4: 3, 5: 3 };

export const TOWNS: Point[] = [
  [290, 150],
  [290, 452],
  [398, 288],
  [604, 288],
  [706, 150],
  [706, 452],
];
export const ROAD =
  "M290 160Q300 262 398 298Q292 352 290 462M398 298Q500 262 604 298M706 160Q700 262 604 298Q710 352 706 462";

/** Where raiders lie off each coast, and the side that they come from. */
export const ANCHORAGES: Record<number, { at: Point; from: 1 | -1 }> = {
  0: { at: [84, 84], from: -1 },
  1: { at: [84, 538], from: -1 },
  4: { at: [916, 84], from: 1 },
  5: { at: [916, 538], from: 1 },
};

export const PEAKS: Point[] = [
  [452, 140],
  [492, 120],
  [534, 146],
  [470, 505],
  [512, 524],
  [548, 494],
];
export const PINES: Point[] = [
  [178, 270],
  [204, 288],
  [226, 262],
  [398, 112],
  [414, 180],
  [590, 112],
  [584, 184],
  [796, 272],
  [822, 296],
  [770, 290],
  [186, 372],
  [212, 390],
  [410, 490],
  [604, 500],
  [790, 384],
  [816, 366],
  [494, 388],
  [512, 246],
];
