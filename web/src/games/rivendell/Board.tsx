import "./board.css";
import { useRef } from "preact/hooks";
import type { Charge, Layout } from "../../generated/rivendell";
import { verdict } from "../../sdk";
import { ChargeCard, Progress } from "./Progress";
import type { RivendellBoardProps } from "./types";
import { ValleyMap } from "./ValleyMap";

export function ChargeSheet({ charge, layout }: { charge: Charge; layout: Layout }) {
  return (
    <article class="charge-sheet" aria-label="The charges">
      <h3>{layout.names[charge.sue]}, you are charged with</h3>
      {charge.cards.map((card) => (
        <p key={card}>
          <ChargeCard card={card} /> {layout.zones[card]?.accusation ?? layout.council_accusation}
        </p>
      ))}
    </article>
  );
}

/** The latest charge, until the round after next. */
export function useRecentCharge({ view }: Pick<RivendellBoardProps, "view">): Charge | undefined {
  const seen = useRef({ charges: view.charges.length, round: 0 });
  if (seen.current.charges !== view.charges.length)
    seen.current = { charges: view.charges.length, round: view.round };
  return seen.current.round && view.round <= seen.current.round + 1 ? view.charges.at(-1) : undefined;
}

function councilNews({ view, layout }: Pick<RivendellBoardProps, "view" | "layout">): string {
  const { council_round, council_minutes } = layout.options;
  if (view.phase === "council") return "The Council of Elrond is sitting.";
  const ahead = `The Council meets in round ${council_round}, or after ${council_minutes} minutes.`;
  return { ahead, called: "The Council meets before the next round.", met: "The Council has met." }[
    view.council
  ];
}

export function Board(props: RivendellBoardProps) {
  const { view, layout } = props;
  const charge = useRecentCharge(props);
  return (
    <div class="rivendell board">
      <ValleyMap view={view} layout={layout} />
      <aside>
        <div class="round">
          <h2>Round {view.round}</h2>
          <p>{councilNews(props)}</p>
        </div>
        <Progress {...props} />
        {charge ? (
          <ChargeSheet charge={charge} layout={layout} />
        ) : (
          <p class="lore">
            'Sues (hearts) lead LOs (circles) to the bedroom. Agents (hexagons) earn a card on a lettered
            space while a 'Sue is in its zone. Canons (squares) block 'Sues.
          </p>
        )}
      </aside>
    </div>
  );
}

export function Ending(props: RivendellBoardProps) {
  const { view, layout, players, result } = props;
  const winners = result?.winners ?? [];
  const suesWon = Object.values(view.pieces).some(
    (piece) => piece.kind === "sue" && winners.includes(piece.owner ?? -1),
  );
  const charge = suesWon ? undefined : view.charges.at(-1);
  let why = suesWon
    ? `${view.delivered.flat().length} heroes are hearing poetry. The plot will never recover.`
    : "Both 'Sues are charged, and the story may resume.";
  if (!winners.length) why = `After ${view.round} rounds, neither side has managed it.`;
  return (
    <div class="rivendell board ending">
      <ValleyMap view={view} layout={layout} />
      <aside>
        <div>
          <h2>
            {verdict(
              players.map((player) => player.name),
              winners,
            )}
          </h2>
          <p>{why}</p>
        </div>
        <Progress {...props} />
        {charge && <ChargeSheet charge={charge} layout={layout} />}
      </aside>
    </div>
  );
}
