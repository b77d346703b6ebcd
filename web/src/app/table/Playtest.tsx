/** Marks a table as a playtest, and asks its players what they thought. */
import { useState } from "preact/hooks";
import type { PersonInfo } from "../../generated/server";
import { recall, remember } from "../../ui/browser/device";
import { Choice } from "../../ui/parts/Choice";
import { Dialog } from "../../ui/parts/Dialog";
import { Segments } from "../../ui/parts/Segments";
import { toast } from "../../ui/parts/Toasts";
import { useTable } from "./context";

const LONGEST_COMMENT = 300;

export function PlaytestChoice() {
  const { snapshot, send } = useTable();
  return (
    <Choice<boolean>
      label="Playtest"
      value={snapshot.is_playtest}
      options={[
        [false, "No"],
        [true, "Yes"],
      ]}
      onChange={(on) => send({ type: "mark_playtest", on })}
    />
  );
}

export function PlaytestNote() {
  const { snapshot } = useTable();
  if (!snapshot.is_playtest) return null;
  return (
    <p class="muted">
      This is a playtest. At the end each player is asked for a rating and a comment, for whoever runs this
      server.
    </p>
  );
}

function RatingForm({ person, number, onSent }: { person: PersonInfo; number: number; onSent: () => void }) {
  const { send, online } = useTable();
  const [stars, setStars] = useState(0);
  const [comment, setComment] = useState("");
  const [isSending, setSending] = useState(false);
  const submit = async (event: Event) => {
    event.preventDefault();
    if (!stars) return toast("Pick a number from 1 to 5 first.");
    setSending(true);
    if (await send({ type: "rate", number, stars, comment }, person.id)) onSent();
    setSending(false);
  };
  return (
    <form class="stack" onSubmit={submit}>
      <Segments<number>
        label="From 1, not at all, to 5, very much"
        value={stars}
        options={[1, 2, 3, 4, 5].map((each) => [each, String(each)] as const)}
        onChange={setStars}
      />
      <div class="line-form">
        <label>
          <span>What would you change, or keep?</span>
          <input
            value={comment}
            maxLength={LONGEST_COMMENT}
            autocomplete="off"
            onInput={(event) => setComment(event.currentTarget.value)}
          />
        </label>
      </div>
      <p class="muted">
        Whoever runs this server will read this in a report, and may pass that on. It does not carry your
        name, though they can see who played. Other players are not shown it.
      </p>
      <button type="submit" class="button primary" disabled={isSending || !online}>
        {online ? "Send" : "Waiting for the connection…"}
      </button>
    </form>
  );
}

/** It stays through a rematch, so that a quick host cuts nobody short. */
export function RatingRequest() {
  const { snapshot, mine } = useTable();
  const [rating, setRating] = useState<{ person: PersonInfo; number: number } | null>(null);
  const [, redraw] = useState({});
  const number = snapshot.records.length;
  const declinedKey = (id: number) => `${snapshot.code}.unrated.${id}`;
  const next = mine.find(
    ({ id }) => snapshot.you.raters.includes(id) && recall(declinedKey(id)) !== String(number),
  );
  const named = (person: PersonInfo, words: string) =>
    (mine.length > 1 ? `${person.name}, did` : "Did") + words;
  if (rating) {
    const thank = () => {
      setRating(null);
      toast("Thank you. Your rating was sent.", "news");
    };
    return (
      <Dialog title={named(rating.person, " you enjoy it?")} onClose={() => setRating(null)}>
        <RatingForm {...rating} onSent={thank} />
      </Dialog>
    );
  }
  if (!next) return null;
  const decline = () => {
    remember(declinedKey(next.id), String(number));
    redraw({});
  };
  return (
    <div class="banner" role="status">
      {named(next, snapshot.status === "over" ? " you enjoy this playtest?" : " you enjoy the last game?")}
      <span class="row nowrap">
        <button type="button" class="button primary" onClick={() => setRating({ person: next, number })}>
          Rate it
        </button>
        <button type="button" class="button" onClick={decline}>
          No thanks
        </button>
      </span>
    </div>
  );
}
