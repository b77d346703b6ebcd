import "./lobby.css";
import { FileUp, MessageCircle, Plus, SlidersHorizontal } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { isPassedRound } from "../../../ui/browser/device";
import { Link } from "../../../ui/browser/router";
import { useTitle } from "../../../ui/hooks";
import { Choice } from "../../../ui/parts/Choice";
import { DialogButton } from "../../../ui/parts/Dialog";
import { Logo } from "../../../ui/parts/Message";
import { toast } from "../../../ui/parts/Toasts";
import { editionOption, recommendedFor, useGames } from "../../../ui/room/catalog";
import { Invite } from "../../../ui/room/Invite";
import { OptionsForm } from "../../../ui/room/OptionsForm";
import { RulebookButton, RuleSetLine } from "../../../ui/room/Rulebook";
import { classes, counted, listing } from "../../../ui/words";
import { Chat, useChatToasts } from "../Chat";
import { isClaim, teamOf, useTable } from "../context";
import { HintChoice } from "../Hints";
import { HistoryButton } from "../History";
import { PlaytestChoice, PlaytestNote } from "../Playtest";
import { AskForControls } from "../people/Absences";
import { JoinForm, SeatChoice } from "../people/JoinForm";
import { Returning } from "../people/Returning";
import { SeatList } from "../people/SeatList";
import { ClockChoice } from "../Timing";
import { ContentUpload } from "./ContentUpload";
import { VariantChoice } from "./VariantChoice";

function HostSetup() {
  const { snapshot, info, send } = useTable();
  const games = useGames();
  const empty = snapshot.seats.filter(({ bot }, seat) => !bot && !teamOf(snapshot, seat).length).length;
  const leftOut = snapshot.people.filter(({ waits }) => waits).map(({ name }) => name);
  return (
    <>
      <div class="row table-setup">
        {snapshot.seats.length < info.about.max_seats && (
          <button type="button" class="button" onClick={() => send({ type: "add_seat" })}>
            <Plus aria-hidden /> Add a seat
          </button>
        )}
        <DialogButton
          title="Options"
          label={
            <>
              <SlidersHorizontal aria-hidden /> Options
            </>
          }
        >
          {(close) => (
            <OptionsForm
              info={info}
              seats={snapshot.seats.map((seat) => seat.name)}
              initial={snapshot.options}
              save={(options) => send({ type: "set_options", options })}
              onDone={close}
            />
          )}
        </DialogButton>
        {snapshot.you.hosts && <VariantChoice />}
        {games.length > 1 && (
          <Choice
            label="Game"
            value={snapshot.game}
            options={games.map(({ about }) => [about.id, about.title] as const)}
            onChange={(game) => send({ type: "choose_game", game })}
          />
        )}
      </div>
      <div class="row table-setup brief">
        <ClockChoice />
        <HintChoice />
        <PlaytestChoice />
      </div>
      <button
        type="button"
        class="button primary large"
        onClick={() => hasUnaddedName() || send({ type: "start" })}
      >
        Start{empty > 0 && `, with bots in ${counted(empty, "open seat")}`}
        {leftOut.length > 0 && ` without ${listing(leftOut)}`}
      </button>
    </>
  );
}

/** Who begins, the pieces' names and custom content are not rules, so they stay when the rules change. */
function usePersonalOptions() {
  const { snapshot, info } = useTable();
  const personal = info.options.filter(({ control }) => ["seat", "labels", "content"].includes(control));
  return Object.fromEntries(personal.map(({ name }) => [name, snapshot.options[name]]));
}

function EditionChoice() {
  const { snapshot, info, send } = useTable();
  const kept = usePersonalOptions();
  const option = editionOption(info);
  if (!option || !snapshot.you.has_controls || snapshot.variant) return null;
  const chosen = snapshot.options[option.name] ?? option.default;
  const rules = snapshot.rule_set.is_recommended ? recommendedFor(info.about, snapshot.seats.length) : {};
  return (
    <div class="row">
      {Object.entries(option.choices).map(([edition, name]) => (
        <button
          key={edition}
          type="button"
          class={classes("button", edition === chosen && "primary")}
          aria-pressed={edition === chosen}
          onClick={() =>
            edition !== chosen &&
            send({ type: "set_options", options: { ...rules, ...kept, [option.name]: edition } })
          }
        >
          {name}
        </button>
      ))}
      <small class="muted about-editions">{option.description}</small>
    </div>
  );
}

function RuleChoice() {
  const { snapshot, info, send } = useTable();
  const kept = usePersonalOptions();
  const { recommended_because } = info.about;
  const recommended = recommendedFor(info.about, snapshot.seats.length);
  if (!recommended_because || !Object.keys(recommended).length || snapshot.variant) return null;
  const { is_recommended, is_as_written } = snapshot.rule_set;
  const editions = info.options.filter(({ edition }) => edition);
  const edition = Object.fromEntries(editions.map(({ name }) => [name, snapshot.options[name]]));
  const pick = (name: string, options: object, isChosen: boolean) => (
    <button
      type="button"
      class={isChosen ? "button primary grow" : "button grow"}
      aria-pressed={isChosen}
      onClick={() => send({ type: "set_options", options: { ...options, ...edition, ...kept } })}
    >
      {name}
    </button>
  );
  return (
    <>
      <p class="muted">{recommended_because}</p>
      {snapshot.you.has_controls && (
        <div class="row">
          {pick("Recommended rules", recommended, is_recommended)}
          {pick("Rules as written", {}, is_as_written)}
        </div>
      )}
    </>
  );
}

function FirstSeat() {
  const { snapshot, info, send } = useTable();
  const question = info.about.first_seat_question;
  const chosen = (snapshot.options.first_seat ?? null) as number | null;
  if (!question) return null;
  return (
    <div class="stack">
      <p>
        {question}{" "}
        {!snapshot.you.has_controls &&
          (chosen === null ? "Tell the host." : `${snapshot.seats[chosen]?.name} begins.`)}
      </p>
      {snapshot.you.has_controls && (
        <Choice<number | null>
          label="Begins"
          value={chosen}
          options={[[null, "By chance"], ...snapshot.seats.map(({ name }, seat) => [seat, name] as const)]}
          onChange={(first_seat) =>
            send({ type: "set_options", options: { ...snapshot.options, first_seat } })
          }
        />
      )}
    </div>
  );
}

/** Starting would give that player's seat to a bot, so this says so and leads back to the name. */
function hasUnaddedName(): boolean {
  const box = document.querySelector<HTMLInputElement>("#next-player input");
  if (!box?.value.trim()) return false;
  toast(`${box.value.trim()} has no seat yet. Press Add, or clear the box.`);
  box.focus();
  return true;
}

function PlayHere({ passing }: { passing: boolean }) {
  const { snapshot, sharedScreen, mine } = useTable();
  if (sharedScreen) {
    return snapshot.you.has_controls ? (
      <p class="muted">
        Playing too? Join on your phone, then tap your name here to get the host's controls.
      </p>
    ) : (
      <Link to={`/t/${snapshot.code}`}>Play on this device</Link>
    );
  }
  if (passing)
    return (
      <div id="next-player">
        <JoinForm label="Add a player on this device" button="Add" />
      </div>
    );
  return mine.length ? null : (
    <>
      <JoinForm />
      <Returning />
    </>
  );
}

/** Tells a guest whether she is in the coming game, and what she can do if not. */
function Standing() {
  const { snapshot, info, mine } = useTable();
  const unseated = mine.filter((person) => person.seat === null && !isClaim(person));
  if (unseated.length) {
    return (
      <>
        {unseated.map((person) => (
          <div key={person.id} class="notice stack">
            <p role="status">
              {mine.length > 1 ? `${person.name} has` : "You have"} no seat
              {person.waits
                ? `, since all ${snapshot.seats.length} in ${info.about.title} are taken. Wait for a free one, or team up.`
                : ". Pick one to play."}
            </p>
            <SeatChoice person={person} />
          </div>
        ))}
      </>
    );
  }
  if (snapshot.you.has_controls) return null;
  const standIn = snapshot.people.find(({ controls }) => controls === "held");
  return (
    <p class="notice" role="status">
      {mine.some(({ seat }) => seat !== null) && "You are in. "}Waiting for {standIn?.name ?? "the host"} to
      start.
    </p>
  );
}

export function Lobby({ learnButton }: { learnButton: ComponentChildren }) {
  const { snapshot, info, sharedScreen, mine } = useTable();
  const passing = !sharedScreen && (mine.length > 1 || isPassedRound(snapshot.code));
  useTitle(`${snapshot.code} · ${info.about.title}`);
  useChatToasts(false);
  return (
    <div class={classes("page lobby", sharedScreen && "invite-first")}>
      <header class="row lobby-header">
        <Logo />
        <span class="grow" />
        {sharedScreen && learnButton}
        {snapshot.you.hosts && (
          <DialogButton
            title="Custom content"
            name="Custom content"
            class="button quiet content-button"
            label={
              <>
                <FileUp aria-hidden /> <span>Custom content</span>
              </>
            }
          >
            <ContentUpload />
          </DialogButton>
        )}
        <DialogButton title="Chat" name="Chat" class="icon-button" label={<MessageCircle aria-hidden />}>
          <Chat />
        </DialogButton>
        <RulebookButton table={snapshot.code} about={info.about} rules={snapshot.rule_set} />
      </header>
      <main>
        <section class="stack" aria-label="Players">
          <div>
            <h1>{info.about.title}</h1>
            <RuleSetLine rules={snapshot.rule_set} />
          </div>
          <PlaytestNote />
          <Standing />
          {!sharedScreen && !snapshot.you.has_controls && learnButton}
          <SeatList />
          <PlayHere passing={passing} />
          <EditionChoice />
          <RuleChoice />
          <FirstSeat />
          {snapshot.you.has_controls && <HostSetup />}
          {!sharedScreen && snapshot.you.has_controls && learnButton}
          <HistoryButton />
          <AskForControls />
        </section>
        <Invite code={snapshot.code} path="t" />
      </main>
    </div>
  );
}
