import "./season.css";
import "./print.css";
import type { JSX } from "preact";
import type { SeasonLayout, SeasonSpace, Suitor } from "../../../generated/pride";
import { capitalised, counted } from "../../../sdk";
import { alike, board, cutOut, Form, type Kit, POKER_CARD, rerolling, Track, upTo } from "../../../sdk/print";
import { Cameo, SISTERS } from "../art";
import { ACCOMPLISHMENTS, Glyph, Park, SpaceTile } from "./art";
import { MEANINGS, PredicamentInFull, QUALITIES, SuitorCard } from "./Cards";
import { extent } from "./Track";

const CELL = 34;
const MOST_REPUTATION = 99;

function effectOf({ kind, accomplishment, amount }: SeasonSpace, lapReward: number): string {
  if (kind === "lesson") return `+${amount} ${accomplishment}`;
  if (kind === "event") return `Reputation: ${amount} + your ${accomplishment}`;
  const happening = {
    home: `Each lap: +${lapReward} reputation, and proposals`,
    visit: "Hear proposals",
    challenge: `Challenge at ${accomplishment}`,
    letter: "Draw a letter",
    pirate: "Draw a Pirate card",
  }[kind];
  return amount ? `+${amount} reputation. ${happening}` : happening;
}

/** Clockwise from the bottom left, as a grid's row and column. */
function ring(columns: number, rows: number): string[] {
  return [
    ...upTo(rows - 1).map((step) => [rows - step, 1]),
    ...upTo(columns - 1).map((step) => [1, 1 + step]),
    ...upTo(rows - 1).map((step) => [1 + step, columns]),
    ...upTo(columns - 1).map((step) => [rows, columns - step]),
  ].map((place) => place.join(" / "));
}

/** The screen's ring is turned upright, to suit the paper. */
function County({ layout: { spaces, rules } }: { layout: SeasonLayout }) {
  const [rows, columns] = extent(spaces.length);
  const places = ring(columns, rows);
  return (
    <div
      class="paper-county"
      style={{ gridTemplate: `repeat(${rows}, ${CELL}mm) / repeat(${columns}, ${CELL}mm)` }}
    >
      {spaces.map((space, number) => (
        <div
          key={number}
          class={`stop ${space.accomplishment}`}
          style={{ gridArea: places[number] }}
          data-fit={space.name}
        >
          <SpaceTile space={space} />
          <b>{capitalised(space.name)}</b>
          <small>{effectOf(space, rules.lap_reward)}</small>
        </div>
      ))}
      {columns >= 9 && (
        <div class="grounds">
          <h2>Pride, Prejudice &amp; Pirates</h2>
          <svg viewBox="0 0 640 200" aria-hidden="true">
            <Park />
          </svg>
          <h2>The Season</h2>
          <div class="places">
            <p>Letters</p>
            <p>Pirates</p>
          </div>
        </div>
      )}
    </div>
  );
}

function Gentleman({ suitor }: { suitor: Suitor }) {
  return (
    <SuitorCard suitor={suitor}>
      <ul>
        {QUALITIES.filter((name) => suitor[name]).map((name) => (
          <li key={name}>
            <Glyph name={name} /> {suitor[name]} {MEANINGS[name]}
          </li>
        ))}
        {suitor.reputation_at_most > 0 && (
          <li>
            <Glyph name="reputation" /> at most {suitor.reputation_at_most} reputation
          </li>
        )}
      </ul>
      <p class="character">
        <b>Ever after:</b> {suitor.ever_after}
      </p>
    </SuitorCard>
  );
}

function Diary({ layout: { rules }, seat }: { layout: SeasonLayout; seat: number }) {
  const line = (name: keyof typeof MEANINGS, track: JSX.Element) => (
    <div key={name} class="line">
      <h3>
        <Glyph name={name} /> {capitalised(MEANINGS[name])}
      </h3>
      {track}
    </div>
  );
  return (
    <Form title={`${SISTERS[seat]}'s diary`} art={<Cameo seat={seat} />}>
      <div class="across">
        <div>
          {ACCOMPLISHMENTS.map((name) =>
            line(name, <Track from={0} to={rules.top_level} marked={rules.first_level} />),
          )}
          {line("pirates", <Track to={8} />)}
          {line("challenges", <Track to={8} />)}
          <div class="line">
            <h3>Laps</h3>
            <Track to={rules.laps} />
          </div>
        </div>
        <div>
          {line("reputation", <Track from={0} to={MOST_REPUTATION} marked={rules.first_reputation} />)}
        </div>
      </div>
    </Form>
  );
}

export function seasonKit(layout: SeasonLayout, seats: number): Omit<Kit, "Cover"> {
  const { rules } = layout;
  const [rows, columns] = extent(layout.spaces.length);
  const deck = (pirates: boolean) =>
    Object.values(layout.cards)
      .filter((card) => (card.kind === "pirate") === pirates)
      .map((card) => ({
        name: card.title,
        face: <PredicamentInFull card={card} words={layout.words[card.id]} />,
      }));
  const suitors = Object.values(layout.suitors).map((suitor) => ({
    name: suitor.name,
    face: <Gentleman suitor={suitor} />,
  }));
  const sisters = upTo(seats).map((seat) => <Cameo key={seat} seat={seat} />);
  const diaries = upTo(seats).map((seat) => <Diary key={seat} layout={layout} seat={seat} />);
  const calendar = (
    <Form title="The calendar: cross off each round">
      <Track to={rules.last_round} />
    </Form>
  );
  return {
    theme: "season",
    subtitle: "The Season",
    parts: [
      board("Board", [columns * CELL, rows * CELL], <County layout={layout} />, { square: CELL, margin: 0 }),
      cutOut("Letter cards", POKER_CARD, deck(false)),
      cutOut("Pirate cards", POKER_CARD, deck(true)),
      cutOut("Suitors", POKER_CARD, suitors),
      cutOut("Sisters", [22, 22], alike("A sister", sisters)),
      cutOut("Calendar", [190, 24 + 9 * Math.ceil(rules.last_round / 19)], alike("The calendar", [calendar])),
      cutOut("Diaries", [190, 126], alike("A diary", diaries)),
    ],
    needs: [
      `Two dice${rules.mammas_dice ? ", and a third of another colour for Mamma" : ""}${rerolling(rules.die_faces)}`,
      "Pencils and an eraser",
    ],
    steps: [
      [
        "Setting up",
        `Shuffle the letters, the Pirate cards and the suitors apart. Deal a suitor face up for each player, and ${counted(rules.spare_suitors, "spare")}; the rest stay away. Each player takes a diary, and puts her sister on ${layout.spaces[0]?.name}. Roll to see who begins, and walk clockwise.`,
      ],
      [
        "Diaries",
        `You begin on the shaded numbers${rules.last_word_cost ? `, but whoever plays last has ${rules.last_word_cost} less reputation` : ""}. Ring each new one in pencil, and rub out the old. If you run off a track, write the number beside it. Diaries lie open.`,
      ],
      [
        "Suitors",
        "His points are in his corner, and you need at least what he lists. Keep your fiancé by your diary.",
      ],
    ],
  };
}
