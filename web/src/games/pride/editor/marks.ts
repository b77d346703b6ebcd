/** The ring as the text of `board.txt`, which is how a draft holds it. */

export interface RingPlan {
  die: number;
  marks: string[];
}

const DIE = /^die: *(\d+)/m;

export const readRing = (text: string): RingPlan => ({
  die: Number(DIE.exec(text)?.[1] ?? 6),
  marks: text.replace(DIE, "").match(/\S/g) ?? [],
});

const sidesOf = (marks: string[]) =>
  [0, 1, 2, 3].map((side) => marks.slice((side * marks.length) / 4, ((side + 1) * marks.length) / 4));

export const drawRing = ({ die, marks }: RingPlan) =>
  [`die: ${die}`, "", ...sidesOf(marks).map((side) => side.join(" "))].join("\n");

export const spacesMarked = ({ marks }: RingPlan, wanted: string) =>
  marks.flatMap((mark, space) => (mark === wanted ? [space] : []));

/** Each side grows or shrinks at its end, so that whatever is in a corner stays there. */
export function resized({ die, marks }: RingPlan, spaces: number): RingPlan {
  const sides = sidesOf([...marks.slice(0, -1), "."]);
  const fitted = sides.flatMap((side) =>
    Array.from({ length: spaces / 4 }, (_, along) => side[along] ?? "."),
  );
  return { die, marks: [...fitted.slice(0, -1), "A"] };
}
