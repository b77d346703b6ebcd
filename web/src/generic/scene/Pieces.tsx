/** Tokens, cards and dice. Each is sized by the font size of whatever holds it. */
import "./styles/pieces.css";
import type { Card, Die, Token } from "../../generated/scene";
import { classes, Emblem, seatClass } from "../../sdk";
import { Art, isPicture, painted } from "./looks";
import { useSetting } from "./setting";
import { Tap, useTapState } from "./Tap";
import { keysOf, type Piece, pieceWords, withNames } from "./words";

/** For each value, the places of its pips among nine. */
const PIPS = ["", "4", "26", "246", "0268", "02468", "023568"];
const WORDY = 40;
const LONG_NAME = 9;

/** Longer writing is set smaller, so that it stays on its piece. */
export function Label({ text }: { text: string | number | undefined }) {
  const shown = withNames(text, useSetting().names);
  return shown ? (
    <b class="label" style={{ "--letters": [...shown].length }}>
      {shown}
    </b>
  ) : null;
}

export function TokenFace({ token }: { token: Token }) {
  const { seat, art, colour, label = "" } = token;
  const isOwned = typeof seat === "number";
  const isBare = isPicture(art) && !isOwned && !colour;
  const isPlain = !art && label === "";
  return (
    <span
      class={classes(
        "token-face",
        isBare ? "bare" : "disc",
        isOwned && seatClass(seat),
        isOwned && "owned",
        isPlain && "plain",
      )}
      style={painted(colour)}
    >
      <Art name={art} />
      <Label text={label} />
      {isOwned && <Emblem seat={seat} />}
    </span>
  );
}

export function CardBack() {
  return (
    <span class="card-back">
      <Art name={useSetting().back} />
    </span>
  );
}

export function CardFace({ card }: { card: Card }) {
  const { names } = useSetting();
  if (card.face_down) return <CardBack />;
  const [name, text] = [withNames(card.name, names), withNames(card.text, names)];
  const hasLongWord = name.split(" ").some((word) => word.length > LONG_NAME);
  return (
    <span
      class={classes(
        "card-face",
        text.length > WORDY && "wordy",
        !card.art && "artless",
        hasLongWord && "long-name",
      )}
      style={painted(card.colour)}
    >
      <span class="window">
        <Art name={card.art} />
        <Label text={card.label} />
      </span>
      {name && <b class="title">{name}</b>}
      {text && <span class="text">{text}</span>}
    </span>
  );
}

function DieFace({ die: { value, sides = 6, colour } }: { die: Die }) {
  const pips = sides <= 6 && value ? PIPS[value] : undefined;
  return (
    // The key makes a new value a new element, which tumbles as it arrives.
    <span
      key={value}
      class={classes("die-face", value === null ? "unrolled" : "rolled")}
      style={painted(colour)}
    >
      {pips ? (
        [...pips].map((place) => (
          <i
            key={place}
            style={{ gridArea: `${Math.floor(Number(place) / 3) + 1} / ${(Number(place) % 3) + 1}` }}
          />
        ))
      ) : (
        <Label text={value ?? "?"} />
      )}
    </span>
  );
}

interface PieceProps {
  piece: Piece;
  /** The id of its space, which speaks for it. */
  on?: string;
  /** Whether the space has its button, as the larger target. */
  lendsTap?: boolean;
}

export function PieceView({ piece, on, lendsTap }: PieceProps) {
  const words = pieceWords(piece, useSetting().names);
  return (
    <span
      class={`piece is-${piece.type}`}
      data-piece={piece.id || undefined}
      data-state={useTapState(piece.id)}
    >
      <span class="face" role="img" aria-label={words} aria-hidden={Boolean(on)}>
        {piece.type === "token" && <TokenFace token={piece} />}
        {piece.type === "card" && <CardFace card={piece} />}
        {piece.type === "die" && <DieFace die={piece} />}
      </span>
      {!lendsTap && <Tap id={piece.id} words={on ? `${words}, on ${on}` : words} />}
    </span>
  );
}

export function piecesOf(pieces: Piece[]) {
  const keys = keysOf(pieces);
  return pieces.map((piece, place) => <PieceView key={keys[place]} piece={piece} />);
}
