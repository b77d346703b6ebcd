/** Says what to tap, and has buttons for whatever taps do not decide. */
import { ChevronLeft, List, Lock, ScanEye } from "lucide-preact";
import type { ComponentChildren } from "preact";
import type { Card, Table } from "../../generated/scene";
import { classes, DialogButton, type Player } from "../../sdk";
import { Moves } from "../Moves";
import type { Move } from "../narrowing";
import type { Choosing } from "./choosing";
import { Art, painted } from "./looks";
import { useSetting } from "./setting";
import { instruction, within, withNames } from "./words";

/** With more than this many, buttons ask one question at a time. */
const FEW_BUTTONS = 6;

interface PromptProps {
  table: Table;
  moves: Move[];
  choosing: Choosing;
  players: Player[];
  awaited: boolean;
  /** Whether there is room to spell out the moves that a last tap would make. */
  isRoomy: boolean;
  /** A sealed move that waits to be confirmed. */
  held: Move | undefined;
  aids: ComponentChildren;
  make: (move: Move) => void;
  act: (action: unknown) => void;
  back: () => void;
}

/** Cards on a phone are too small to read in full. */
function CardReader({ table }: { table: Table }) {
  const { names } = useSetting();
  const cards = within(table.parts).filter(
    (part): part is Card => part.type === "card" && Boolean(part.text),
  );
  const different = new Map(cards.map((card) => [JSON.stringify([card.name, card.label, card.text]), card]));
  if (!cards.length) return null;
  return (
    <DialogButton
      class="icon-button"
      label={<ScanEye aria-hidden />}
      name="Read the cards"
      title="The cards in sight"
    >
      <ul class="list card-reader">
        {[...different].map(([key, { name, label, text, art, colour }]) => (
          <li key={key} style={painted(colour)}>
            <span>
              <Art name={art} />
            </span>
            <p>
              <b>
                {[name, label]
                  .map((each) => withNames(each, names))
                  .filter(Boolean)
                  .join(" · ")}
              </b>
              {withNames(text, names)}
            </p>
          </li>
        ))}
      </ul>
    </DialogButton>
  );
}

export function Prompt({
  table,
  moves,
  choosing,
  players,
  awaited,
  isRoomy,
  held,
  aids,
  make,
  act,
  back,
}: PromptProps) {
  const { chosen, next, complete, blocked } = choosing;
  const { names } = useSetting();
  const ahead = [...new Set([...next.values()].flat())];
  const isSpelledOut = moves.length === 1 || (isRoomy && chosen.length > 0 && ahead.length <= FEW_BUTTONS);
  const isMany = complete.length > FEW_BUTTONS;
  const offered = [...(isMany ? [] : complete), ...(isSpelledOut ? ahead : [])];
  const listed = (shown: Move[], done?: () => void) => (
    <div class="generic-hand listed">
      <Moves
        key={chosen.join()}
        moves={shown}
        players={players}
        awaited={awaited}
        blocked={blocked}
        act={(action) => {
          done?.();
          act(action);
        }}
      />
    </div>
  );
  const words = held
    ? `${held.words}. It stays secret, and cannot be taken back.`
    : moves.length
      ? instruction(table, chosen, [...next.keys()], names)
      : "Nothing to decide just now";
  return (
    <section class={classes("prompt", !moves.length && "idle")} aria-label="What to do">
      <div class="asking">
        {(held || chosen.length > 0) && (
          <button type="button" class="button quiet" onClick={back}>
            <ChevronLeft aria-hidden /> Back
          </button>
        )}
        <p role="status">{words}</p>
        {held ? (
          <button
            type="button"
            class="button primary move"
            disabled={blocked}
            onClick={() => act(held.action)}
          >
            <Lock aria-hidden /> Seal it
          </button>
        ) : (
          offered.map((move) => (
            <button
              key={JSON.stringify(move.action)}
              type="button"
              class={classes("button move", moves.length === 1 && "primary")}
              disabled={blocked}
              onClick={() => make(move)}
            >
              {move.words}
            </button>
          ))
        )}
        <span class="aids">
          {aids}
          <CardReader table={table} />
          {moves.length > 1 && next.size > 0 && (
            <DialogButton
              class="icon-button"
              label={<List aria-hidden />}
              name="List the moves"
              title="Your moves"
            >
              {(close) => listed([...complete, ...ahead], close)}
            </DialogButton>
          )}
        </span>
      </div>
      {isMany && !held && listed(complete)}
    </section>
  );
}
