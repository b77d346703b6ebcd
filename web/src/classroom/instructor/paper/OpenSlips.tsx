/** The open turn's slips. Each is sent as soon as its box is left. */
import { useLayoutEffect } from "preact/hooks";
import { type Lesson, type Region, secretsOf, useLesson } from "../../context";
import { SlipBox, SlipGrid } from "./SlipGrid";
import { inWords, readSlip, UNREADABLE } from "./slipText";
import type { Typing } from "./typing";

/** Resolves to whether nothing is left unsent in that box. */
export async function handIn({ snapshot, attempt }: Lesson, typing: Typing, place: number): Promise<boolean> {
  const typed = typing.all.get(place);
  if (!typed) return true;
  const { turn } = snapshot;
  const amounts = readSlip(typed.text);
  let problem: string | null = UNREADABLE;
  if (amounts)
    problem = await attempt({ type: "enter_slip", turn, place, defense: amounts[0], road: amounts[1] });
  else if (!typed.text.trim()) {
    // Only a box that showed its slip can have been emptied on purpose.
    problem = secretsOf(snapshot, place)?.slip ? await attempt({ type: "withdraw_slip", turn, place }) : null;
  }
  typing.settle(place, typed, problem);
  return !problem;
}

function withoutSlip({ played_by, bot }: Region): string {
  if (played_by === "paper") return "No slip yet";
  return bot ? "A bot plays" : "Plays on phones";
}

function OpenSlip({ region, typing }: { region: Region; typing: Typing }) {
  const lesson = useLesson();
  const { snapshot, send } = lesson;
  const { place, slip, played_by } = region;
  const typed = typing.all.get(place);
  const amounts = secretsOf(snapshot, place)?.slip;
  const isOneOff = slip && played_by !== "paper";
  const entered = `${amounts ? inWords(amounts) : "Entered"}${isOneOff ? ". This turn only" : ""}`;
  const withdraw = async () => {
    if ((await send({ type: "withdraw_slip", turn: snapshot.turn, place })) && typed)
      typing.settle(place, typed, null);
  };
  return (
    <SlipBox
      place={place}
      text={typed?.text ?? amounts?.join(" ") ?? ""}
      note={typed?.problem ?? (slip ? entered : withoutSlip(region))}
      state={typed?.problem ? "refused" : slip ? "entered" : undefined}
      onType={(text) => typing.set(place, { text })}
      onLeave={() => handIn(lesson, typing, place)}
      onWithdraw={slip ? withdraw : undefined}
    >
      {isOneOff && (
        <button
          type="button"
          class="button"
          onClick={() => send({ type: "set_played_by", places: [place], by: "paper" })}
        >
          Keep on paper
        </button>
      )}
    </SlipBox>
  );
}

export function OpenSlips({ typing }: { typing: Typing }) {
  const { snapshot, online, attempt } = useLesson();
  const { turn, milliseconds_left } = snapshot;
  useLayoutEffect(() => {
    if (online) void attempt({ type: "hold_reveal", turn });
  }, [turn, online]);
  return (
    <>
      <p class="muted">
        Type defense, then road, as 21 or 2 1, and press Enter for the next region.
        {!snapshot.console && " What you type is hidden from the room."}
        {milliseconds_left !== null && " If the clock runs out, the turn waits for you."}
      </p>
      <SlipGrid
        isPlaying={(island) => !island.over}
        isExpected={({ place, played_by, slip, had_slip }) =>
          played_by === "paper" || slip || had_slip || typing.all.has(place)
        }
        box={(region) => <OpenSlip key={region.place} region={region} typing={typing} />}
      />
    </>
  );
}
