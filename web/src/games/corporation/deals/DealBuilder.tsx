import "./deals.css";
import { Choice, listing } from "../../../sdk";
import { TileArt } from "../art/TileArt";
import { type CorporationHandProps, dollars } from "../types";
import { CashField, cashFault } from "./CashField";
import { NOTHING, type Side, useDraft } from "./draft";
import { effect } from "./words";

interface SideProps extends Pick<CorporationHandProps, "view" | "layout"> {
  title: string;
  purse: string;
  side: Side;
  cells: string[];
  fault: string | null;
  onChange: (side: Side) => void;
}

function SideOfDeal({ title, purse, side, cells, fault, view, layout, onChange }: SideProps) {
  const toggle = (cell: string) =>
    onChange({
      ...side,
      tiles: side.tiles.includes(cell) ? side.tiles.filter((each) => each !== cell) : [...side.tiles, cell],
    });
  return (
    <fieldset>
      <legend>
        {title} <span class="muted">· {purse}</span>
      </legend>
      <div class="row">
        {cells.map((cell) => {
          const tile = view.tiles[cell];
          return (
            <button
              key={cell}
              type="button"
              class="lot"
              aria-pressed={side.tiles.includes(cell)}
              onClick={() => toggle(cell)}
            >
              {tile && <TileArt tile={tile} layout={layout} />}
              <span class="unseen">{tile?.industry} </span>
              {cell}
            </button>
          );
        })}
        {!cells.length && <p>No tile can pass: one must touch its new owner's land.</p>}
      </div>
      <CashField
        label={title}
        cash={side.cash}
        step={layout.prices.smallest_note}
        fault={fault}
        onChange={(cash) => onChange({ ...side, cash })}
      />
    </fieldset>
  );
}

const within = (side: Side, cells: string[]): Side => ({
  ...side,
  tiles: side.tiles.filter((cell) => cells.includes(cell)),
});

export function DealBuilder({ onDone, ...props }: CorporationHandProps & { onDone: () => void }) {
  const { seat, view, layout, guide, players, act } = props;
  const [draft, setDraft] = useDraft(props);
  const partner = guide.partners.find((each) => each.seat === draft.partner) ?? guide.partners[0];
  if (!partner) return null;
  const other = partner.seat;
  const name = players[other]?.name;
  const [give, take] = [within(draft.give, partner.can_give), within(draft.take, partner.can_take)];
  const gone = [...draft.give.tiles, ...draft.take.tiles].filter(
    (cell) => ![...give.tiles, ...take.tiles].includes(cell),
  );
  const note = layout.prices.smallest_note;
  const ownFault = cashFault(give.cash, note, view.cash[seat] ?? 0, "You have");
  const theirFault = cashFault(take.cash, note, view.cash[other] ?? 0, `${name} has`);
  const isEmpty = ![give, take].some((side) => side.cash || side.tiles.length);
  const counters = view.offers.some((deal) => deal.offerer === other && deal.receiver === seat);
  const allied = view.alliances.some((pair) => pair.includes(seat) && pair.includes(other));
  const asked = view.proposals.some(([from, to]) => from === seat && to === other);
  const blocked = props.blocked || view.conquest !== null;
  const offer = () => {
    const terms = {
      give_tiles: give.tiles,
      give_cash: give.cash,
      take_tiles: take.tiles,
      take_cash: take.cash,
    };
    act({ type: "offer", seat: other, ...terms, counters });
    onDone();
  };
  const court = () => {
    act({ type: allied || asked ? "unally" : "ally", seat: other });
    onDone();
  };
  return (
    <div class="corporation deal-builder stack">
      <Choice
        label="With"
        value={other}
        options={guide.partners.map((each) => [each.seat, players[each.seat]?.name ?? ""] as const)}
        onChange={(chosen) => setDraft({ partner: chosen, give: NOTHING, take: NOTHING })}
      />
      <SideOfDeal
        {...props}
        title="You give"
        purse={`You have ${dollars(view.cash[seat] ?? 0)}`}
        side={give}
        cells={partner.can_give}
        fault={ownFault}
        onChange={(side) => setDraft({ partner: other, give: side, take })}
      />
      <SideOfDeal
        {...props}
        title="You get"
        purse={`${name} has ${dollars(view.cash[other] ?? 0)}`}
        side={take}
        cells={partner.can_take}
        fault={theirFault}
        onChange={(side) => setDraft({ partner: other, give, take: side })}
      />
      {gone.length > 0 && <p class="fault">{listing(gone)} can no longer be part of this deal.</p>}
      {view.conquest && <p class="notice">Deals wait until the conquest is over. Your draft is kept.</p>}
      <button type="button" class="button" disabled={blocked} onClick={court}>
        {allied
          ? `End the alliance with ${name}`
          : asked
            ? "Withdraw my proposal"
            : `Propose an alliance to ${name}`}
      </button>
      <footer class="stack dialog-footer">
        {give.tiles.length + take.tiles.length > 0 && <p>{effect(take, give, guide)}</p>}
        <button
          type="button"
          class="button primary"
          disabled={blocked || isEmpty || Boolean(ownFault || theirFault)}
          onClick={offer}
        >
          {counters ? "Make the counter-offer" : "Make the offer"}
        </button>
      </footer>
    </div>
  );
}
