/** What can be done on one tile, what each would change, and why the rest cannot. */
import type { Prospect, Run } from "../../generated/corporation";
import { capitalised, classes, counted, listing, signed } from "../../sdk";
import { TileArt } from "./art/TileArt";
import { describe } from "./Grid";
import { type CorporationHandProps, dollars, STEPS, type Step, signedDollars } from "./types";

type Venture = Prospect["action"];

function nameOf(action: Venture): string {
  if (action.type === "attack") return `Attack from ${action.source}`;
  if (action.type === "buy") return "Buy";
  return capitalised((action.type === "improve" ? action.improvement : action.event).replace("_", " "));
}

/** Steps before this one in which something could still be done. */
export function stepsLost({ guide }: CorporationHandProps, before?: Step): Step[] {
  const open = Object.values(guide.prospects)
    .flat()
    .filter((prospect) => !prospect.objection);
  return STEPS.slice(0, before && STEPS.indexOf(before)).filter((step) =>
    open.some((prospect) => prospect.step === step),
  );
}

interface SheetProps extends CorporationHandProps {
  cell: string;
  run: (actions: Venture[]) => void;
}

/** Names the tiles of a run, and marks them on a small plan of the board. */
function RunTiles({ run, view }: { run: Run } & Pick<SheetProps, "view">) {
  return (
    <>
      <svg viewBox="0 0 8 8" aria-hidden="true">
        {Object.keys(view.tiles).map((cell, place) => (
          <rect
            key={cell}
            class={classes(run.tiles.includes(cell) && "chosen")}
            x={place % 8}
            y={Math.floor(place / 8)}
            width="0.9"
            height="0.9"
          />
        ))}
      </svg>
      <small>{listing([...run.tiles].sort())}</small>
    </>
  );
}

function Option({ prospect, ...props }: SheetProps & { prospect: Prospect }) {
  const { seat, cell, view, players, blocked, run } = props;
  const { action, objection, cost, income, happiness, points, run: many } = prospect;
  const owner = view.tiles[cell]?.owner ?? null;
  const whose =
    action.type === "event" && owner !== null && owner !== seat ? `${players[owner]?.name}'s ` : "";
  const changes = [
    income !== 0 && `${whose}income ${signedDollars(income)}`,
    happiness !== 0 && `happiness ${signed(happiness)}`,
    points !== 0 && `${whose}points ${signed(points)}`,
  ].filter(Boolean);
  const mood = action.type === "attack" ? (view.tiles[action.source]?.happiness ?? 0) : 0;
  const edge = mood ? `Its happiness takes ${Math.abs(mood)} off ${mood > 0 ? "their" : "your"} total. ` : "";
  const betrayal =
    action.type === "attack" &&
    view.alliances.some((pair) => pair.includes(seat) && pair.includes(owner ?? seat));
  return (
    <li>
      <button
        type="button"
        class="venture"
        disabled={blocked || objection !== null}
        onClick={() => run([action])}
      >
        <b>{objection && action.type === "attack" ? "Attack" : nameOf(action)}</b>{" "}
        <b>{cost > 0 && dollars(-cost)}</b>
        <small>
          {objection ??
            `${action.type === "attack" ? `${edge}If you win: ` : ""}${changes.join(", ") || "no other change"}`}
          {betrayal && !objection && ". It ends your alliance."}
        </small>
      </button>
      {many && action.type !== "attack" && (
        <button
          type="button"
          class="venture many"
          disabled={blocked}
          onClick={() => run(many.tiles.map((tile) => ({ ...action, tile })))}
        >
          <b>
            {nameOf(action)} on {many.tiles.length} tiles
          </b>{" "}
          <b>{dollars(-many.cost)}</b> <RunTiles run={many} view={view} />
        </button>
      )}
    </li>
  );
}

export function TileSheet(props: SheetProps) {
  const { cell, view, layout, guide, players } = props;
  const tile = view.tiles[cell];
  const prospects = guide.prospects[cell];
  if (!tile) return null;
  const [lot, price] = [guide.lots[cell], layout.prices.industries[tile.industry]?.cost ?? 0];
  // What a tile is for comes first, and events, which suit any tile, last.
  const order: Step[] = ["buy", "conquer", "improve", "events"];
  const closed = STEPS.slice(0, STEPS.indexOf(view.step));
  return (
    <div class="corporation tile-sheet">
      <header>
        <TileArt tile={tile} layout={layout} />
        <p>
          {capitalised(describe(tile, players))}.{" "}
          {lot && (
            <b>
              {tile.owner === null ? `It costs ${dollars(price)}, and would earn` : "It earns"}{" "}
              {dollars(lot.income)} a turn and {counted(lot.points, "point")}.
            </b>
          )}
        </p>
      </header>
      {!prospects && <p>You can act here on your turn, outside a conquest.</p>}
      {order.map((step) => {
        const inStep = prospects?.filter((prospect) => prospect.step === step) ?? [];
        const lost = inStep.some((prospect) => !prospect.objection) ? stepsLost(props, step) : [];
        return (
          inStep.length > 0 && (
            <section key={step}>
              <h3>
                {capitalised(step)} {lost.length > 0 && <small>closes {listing(lost)} for this turn</small>}
              </h3>
              <ul>
                {inStep.map((prospect) => (
                  <Option key={nameOf(prospect.action)} prospect={prospect} {...props} />
                ))}
              </ul>
            </section>
          )
        );
      })}
      {prospects && closed.length > 0 && <p>Closed for this turn, since you moved on: {listing(closed)}.</p>}
    </div>
  );
}
