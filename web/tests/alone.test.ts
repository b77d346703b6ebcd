import { expect, test } from "vitest";
import { firstChoices, sidesOf } from "../src/app/home/alone";
import type { GameInfo } from "../src/generated/server";

const about = { min_seats: 2, max_seats: 4, usual_seats: 3, seat_titles: ["Cats", "Dogs", "Cats", "Mice"] };
const info = { about, bots: ["steady", "random"] } as GameInfo;

test("seats with one title are one side", () => {
  expect(sidesOf(info).map(([seat]) => seat)).toEqual([0, 1, 3]);
});

test("the last choices come back, as far as the game or a variant's seats allow them", () => {
  const usual = { seats: 3, seat: 0, bot: "steady" };
  expect(firstChoices(info, null)).toEqual(usual);
  expect(firstChoices(info, "9 8 gone")).toEqual(usual);
  expect(firstChoices(info, "4 3 random")).toEqual({ seats: 4, seat: 3, bot: "random" });
  expect(firstChoices(info, "4 3 random", 2)).toEqual({ seats: 2, seat: 0, bot: "random" });
});
