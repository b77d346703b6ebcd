/** Rows, hands, decks and counters, and the mat on which a player's own lie. */
import { Trophy } from "lucide-preact";
import type { ComponentChildren } from "preact";
import type { Counter, Deck, Hand, Row } from "../../generated/scene";
import { classes, Emblem, type Player, seatClass } from "../../sdk";
import { isBoard } from "./geometry";
import { Art, painted } from "./looks";
import { CardBack, PieceView, piecesOf } from "./Pieces";
import { useSetting } from "./setting";
import { InsideTarget, Tap, useTapState } from "./Tap";
import { cardCount, keysOf, type Part, pieceWords, playerId, withNames } from "./words";

const BACKS_SHOWN = 5;

interface GroupProps {
  kind: string;
  id?: string;
  name?: string;
  words: string;
  children: ComponentChildren;
}

function Group({ kind, id, name, words, children }: GroupProps) {
  const state = useTapState(id);
  const caption = withNames(name, useSetting().names);
  return (
    <div class={`group ${kind}`} data-state={state}>
      {caption && <span class="caption">{caption}</span>}
      <Tap id={id} words={[caption, words].filter(Boolean).join(", ")} />
      <InsideTarget.Provider value={state === "next"}>{children}</InsideTarget.Provider>
    </div>
  );
}

function RowView({ row: { id, name, pieces } }: { row: Row }) {
  const { names } = useSetting();
  if (!pieces.length && !id) return null;
  return (
    <Group
      kind="is-row"
      id={id}
      name={name}
      words={pieces.map((piece) => pieceWords(piece, names)).join(", ") || "empty"}
    >
      <span class="laid">{pieces.length ? piecesOf(pieces) : <span class="piece is-card vacant" />}</span>
    </Group>
  );
}

function Tally({ count }: { count: number }) {
  return (
    <b class="card-count">
      {count}
      <span class="unseen">{count === 1 ? " card" : " cards"}</span>
    </b>
  );
}

function DeckView({ deck: { id, name, count, top }, place }: { deck: Deck; place: string }) {
  return (
    <Group kind="is-deck" id={id} name={name} words={cardCount(count)}>
      <span class={classes("pile", count > 1 && "thick")} data-stock={place} data-count={count}>
        {top ? (
          <PieceView key={top.id} piece={top} />
        ) : (
          <span class={classes("piece is-card", !count && "vacant")}>{count > 0 && <CardBack />}</span>
        )}
        <Tally count={count} />
      </span>
    </Group>
  );
}

export function HandView({ hand: { seat, cards = [], hidden = 0 } }: { hand: Hand }) {
  if (!cards.length && !hidden) return null;
  return (
    <div class="group is-hand">
      <span class="laid">
        {piecesOf(cards)}
        {hidden > 0 && (
          <span class="fan" data-stock={`hand ${seat}`} data-count={hidden}>
            {Array.from({ length: Math.min(hidden, BACKS_SHOWN) }, (_, place) => (
              <span
                key={place}
                class="piece is-card"
                style={{ "--place": place - (Math.min(hidden, BACKS_SHOWN) - 1) / 2 }}
              >
                <CardBack />
              </span>
            ))}
            <Tally count={hidden} />
          </span>
        )}
      </span>
    </div>
  );
}

function CounterView({ counter: { id, name, value, art, colour } }: { counter: Counter }) {
  const shown = withNames(value, useSetting().names);
  return (
    <Group
      kind={classes("is-counter", typeof value === "string" && "worded")}
      id={id}
      name={name}
      words={shown}
    >
      <span class="amount" style={painted(colour)}>
        <Art name={art} />
        <b key={shown}>{shown}</b>
      </span>
    </Group>
  );
}

export function Groups({ parts, owner }: { parts: Part[]; owner: string }) {
  const keys = keysOf(parts);
  return parts.map((part, place) => {
    const key = keys[place];
    if (part.type === "row") return <RowView key={key} row={part} />;
    if (part.type === "hand") return <HandView key={key} hand={part} />;
    if (part.type === "deck") return <DeckView key={key} deck={part} place={`${owner} ${key}`} />;
    if (part.type === "counter") return <CounterView key={key} counter={part} />;
    return isBoard(part) ? null : <PieceView key={key} piece={part} />;
  });
}

interface MatProps {
  seat: number;
  player: Player;
  title?: string;
  parts: Part[];
  isYours: boolean;
  outcome?: { score: number; won: boolean };
}

export function Mat({ seat, player, title, parts, isYours, outcome }: MatProps) {
  const state = useTapState(playerId(seat));
  const tag = isYours ? "You" : player.offline ? "Offline" : player.awaited && "To play";
  const isLit = outcome ? outcome.won : player.awaited;
  return (
    <section
      class={classes("mat", seatClass(seat), isLit && "lit")}
      aria-label={player.name}
      data-state={state}
    >
      <header>
        <span class="badge">
          <Emblem seat={seat} />
        </span>
        <h3 class="clipped">{player.name}</h3>
        {title && <small class="clipped">{title}</small>}
        {tag && <small class="mat-tag">{tag}</small>}
        {outcome?.won && <Trophy role="img" aria-label="Winner" />}
        {outcome && <strong class="final-score">{outcome.score}</strong>}
      </header>
      <Tap id={playerId(seat)} words={player.name} />
      <InsideTarget.Provider value={state === "next"}>
        <div class="holdings">
          <Groups parts={parts} owner={String(seat)} />
        </div>
      </InsideTarget.Provider>
    </section>
  );
}
