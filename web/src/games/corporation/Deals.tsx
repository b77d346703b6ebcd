import { useState } from "preact/hooks";
import type { Partner } from "../../generated/corporation";
import { ArrivingButton, Choice } from "../../sdk";
import { TileArt } from "./TileArt";
import { type CorporationHandProps, dollars, terms } from "./types";

interface Side {
  tiles: string[];
  cash: number;
}

const NOTHING: Side = { tiles: [], cash: 0 };

function lawful(side: Side, cells: string[], most: number): Side {
  return { tiles: side.tiles.filter((cell) => cells.includes(cell)), cash: Math.min(side.cash, most) };
}

function SideOfDeal(
  props: CorporationHandProps & {
    title: string;
    side: Side;
    cells: string[];
    most: number;
    onChange: (side: Side) => void;
  },
) {
  const { title, side, cells, most, view, layout, onChange } = props;
  const toggle = (cell: string) =>
    onChange({
      ...side,
      tiles: side.tiles.includes(cell) ? side.tiles.filter((each) => each !== cell) : [...side.tiles, cell],
    });
  return (
    <fieldset>
      <legend>{title}</legend>
      <div class="row">
        {cells.map((cell) => {
          const tile = view.tiles[cell];
          return (
            <button
              key={cell}
              type="button"
              class="lot"
              aria-label={`${tile?.industry} ${cell}`}
              aria-pressed={side.tiles.includes(cell)}
              onClick={() => toggle(cell)}
            >
              {tile && <TileArt tile={tile} layout={layout} />} {cell}
            </button>
          );
        })}
        {!cells.length && <p>No tile can pass: one must touch its new owner's land.</p>}
      </div>
      <label class="row nowrap">
        <b>{dollars(side.cash)}</b>
        <input
          type="range"
          class="grow"
          aria-label={`${title}: cash`}
          min={0}
          max={most}
          step={layout.prices.smallest_note}
          value={side.cash}
          onInput={(event) => onChange({ ...side, cash: event.currentTarget.valueAsNumber })}
        />
      </label>
    </fieldset>
  );
}

function Builder({
  partner,
  onDone,
  ...props
}: CorporationHandProps & { partner: Partner; onDone: () => void }) {
  const { seat, view, players, blocked, act } = props;
  const [wished, setWished] = useState({ give: NOTHING, take: NOTHING });
  const other = partner.seat;
  const [ownCash = 0, theirCash = 0] = [view.cash[seat], view.cash[other]];
  const [give, take] = [
    lawful(wished.give, partner.can_give, ownCash),
    lawful(wished.take, partner.can_take, theirCash),
  ];
  const allied = view.alliances.some((pair) => pair.includes(seat) && pair.includes(other));
  const asked = view.proposals.some(([from, to]) => from === seat && to === other);
  const name = players[other]?.name;
  const send: typeof act = (action) => {
    act(action);
    onDone();
  };
  return (
    <>
      <SideOfDeal
        {...props}
        title="You give"
        side={give}
        cells={partner.can_give}
        most={ownCash}
        onChange={(side) => setWished({ give: side, take })}
      />
      <SideOfDeal
        {...props}
        title="You get"
        side={take}
        cells={partner.can_take}
        most={theirCash}
        onChange={(side) => setWished({ give, take: side })}
      />
      <button
        type="button"
        class="button primary"
        disabled={blocked || ![give, take].some((side) => side.cash || side.tiles.length)}
        onClick={() =>
          send({
            type: "offer",
            seat: other,
            give_tiles: give.tiles,
            give_cash: give.cash,
            take_tiles: take.tiles,
            take_cash: take.cash,
          })
        }
      >
        Make the offer
      </button>
      <button
        type="button"
        class="button"
        disabled={blocked}
        onClick={() => send({ type: allied || asked ? "unally" : "ally", seat: other })}
      >
        {allied
          ? `End the alliance with ${name}`
          : asked
            ? "Withdraw my proposal"
            : `Propose an alliance to ${name}`}
      </button>
    </>
  );
}

export function DealBuilder(props: CorporationHandProps & { onDone: () => void }) {
  const { guide, players } = props;
  const [chosen, choose] = useState(0);
  const partner = guide.partners[chosen];
  return (
    <div class="corporation deal-builder stack">
      <Choice
        label="With"
        value={chosen}
        options={guide.partners.map(({ seat }, index) => [index, players[seat]?.name ?? ""] as const)}
        onChange={choose}
      />
      {partner && <Builder key={chosen} partner={partner} {...props} />}
    </div>
  );
}

/** Offers and proposals that wait for this seat's answer. */
export function Inbox({ seat, view, guide, players, blocked, act }: CorporationHandProps) {
  const question = (
    key: string,
    text: string,
    yes: Parameters<typeof act>[0] | null,
    no: Parameters<typeof act>[0],
  ) => (
    <div key={key} class="inbox">
      <p>{text}</p>
      <ArrivingButton class="button primary" disabled={blocked || !yes} onClick={() => yes && act(yes)}>
        Accept
      </ArrivingButton>
      <ArrivingButton class="button" disabled={blocked} onClick={() => act(no)}>
        Decline
      </ArrivingButton>
    </div>
  );
  return (
    <div aria-live="polite">
      {view.offers.map((deal) => {
        const from = deal.offerer;
        const flaw = guide.partners.find((partner) => partner.seat === from)?.flaw_in_their_offer;
        if (from === seat)
          return (
            <p key={from} class="inbox">
              Your offer to {players[deal.receiver]?.name} is open until this turn ends.
            </p>
          );
        const text = `${players[from]?.name} offers you ${terms(deal, view)}. ${flaw ?? ""}`;
        return (
          deal.receiver === seat &&
          question(`offer ${from} ${deal.number}`, text, flaw ? null : { type: "accept", seat: from }, {
            type: "decline",
            seat: from,
          })
        );
      })}
      {view.proposals.map(
        ([from, to]) =>
          to === seat &&
          question(
            `ally ${from}`,
            `${players[from]?.name} proposes an alliance. It is public, and binds nobody.`,
            { type: "ally", seat: from },
            { type: "unally", seat: from },
          ),
      )}
    </div>
  );
}
