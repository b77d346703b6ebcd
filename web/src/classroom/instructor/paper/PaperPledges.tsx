/** The dialog in which the instructor types the open turn's pledges. Each is sent as soon as its box is left. */
import { useState } from "preact/hooks";
import { Dialog } from "../../../ui/parts/Dialog";
import { toast } from "../../../ui/parts/Toasts";
import { listing } from "../../../ui/words";
import { isOnPaper, type Lesson, placeName, type Region, SEATS, useLesson } from "../../context";
import { SlipBox, SlipGrid } from "./SlipGrid";
import { type Amounts, inWords, readSlip, UNREADABLE } from "./slipText";
import { type Typing, useTyping } from "./typing";

async function announce({ snapshot: { turn }, attempt }: Lesson, typing: Typing, place: number) {
  const typed = typing.all.get(place);
  if (!typed) return;
  const amounts = readSlip(typed.text);
  const isReadable = amounts || !typed.text.trim();
  typing.settle(
    place,
    typed,
    isReadable ? await attempt({ type: "enter_pledge", turn, place, amounts }) : UNREADABLE,
  );
}

function PledgeBox({ region: { place, island }, typing }: { region: Region; typing: Typing }) {
  const lesson = useLesson();
  const pledge = island.pledges?.[place % SEATS];
  const amounts: Amounts | null = pledge ? [pledge.defense, pledge.road] : null;
  const typed = typing.all.get(place);
  const withdraw = () => {
    typing.set(place, { text: "" });
    void announce(lesson, typing, place);
  };
  const stored = amounts ? inWords(amounts) : "No pledge";
  return (
    <SlipBox
      holds="pledge"
      place={place}
      text={typed?.text ?? amounts?.join(" ") ?? ""}
      note={typed ? (typed.problem ?? "Not sent yet") : stored}
      state={typed ? (typed.problem ? "refused" : "changed") : amounts ? "entered" : undefined}
      onType={(text) => typing.set(place, { text })}
      onLeave={() => announce(lesson, typing, place)}
      onWithdraw={amounts ? withdraw : undefined}
    />
  );
}

export function PaperPledges() {
  const lesson = useLesson();
  const { turn, islands } = lesson.snapshot;
  const [isOpen, setOpen] = useState(false);
  const typing = useTyping()(turn);
  if (!islands.some((island) => island.pledges)) return null;
  const close = async () => {
    setOpen(false);
    await Promise.all([...typing.all.keys()].map((place) => announce(lesson, typing, place)));
    const unsent = listing([...typing.all.keys()].map(placeName));
    if (unsent) toast(`Not entered yet: ${unsent}.`);
  };
  return (
    <>
      <button type="button" class="button" onClick={() => setOpen(true)}>
        Pledges
      </button>
      {isOpen && (
        <Dialog title={`Pledges for turn ${turn}`} wide onClose={close}>
          <p class="muted">
            Type what a region promises, as defense and then road: 21 or 2 1. Everyone sees it at once, so do
            not type a secret slip here.
          </p>
          <SlipGrid
            isPlaying={(island) => island.pledges !== null}
            isExpected={(region) => isOnPaper(region) || typing.all.has(region.place)}
            box={(region) => <PledgeBox key={region.place} region={region} typing={typing} />}
          />
        </Dialog>
      )}
    </>
  );
}
