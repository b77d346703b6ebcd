import "./home.css";
import { TeachCard } from "../../classroom/TeachCard";
import type { ListedTable } from "../../generated/server";
import { knownTables, pathTo } from "../../ui/browser/device";
import { useFetched } from "../../ui/browser/http";
import { served } from "../../ui/browser/root";
import { Link } from "../../ui/browser/router";
import { useTitle } from "../../ui/hooks";
import { Logo } from "../../ui/parts/Message";
import { CodeBox } from "../../ui/room/CodeBox";
import { useGames } from "../../ui/room/catalog";
import { BrokenGames } from "./BrokenGames";
import { GameCard } from "./GameCard";
import { OwnerTables } from "./OwnerTables";
import { TableRow } from "./TableRow";

function UnfinishedGames() {
  const codes = knownTables().join(",");
  const { value = [] } = useFetched<ListedTable[]>(codes ? `/client/tables?codes=${codes}` : null);
  const unfinished = value.filter(({ table }) => table.status !== "over");
  if (!unfinished.length) return null;
  return (
    <section class="stack" aria-label="Your unfinished games">
      <h2>Your unfinished games</h2>
      <ul class="list">
        {unfinished.map((listed) => (
          <TableRow key={listed.table.code} listed={listed}>
            <Link class="button" to={pathTo(listed.table)}>
              Carry on
            </Link>
          </TableRow>
        ))}
      </ul>
    </section>
  );
}

export function Home({ owner }: { owner: boolean }) {
  useTitle("Parley");
  const games = useGames();
  return (
    <div class="page home">
      <header>
        <div class="stack">
          <Logo />
          <h1>
            One screen for the board.
            <br />A phone for each hand.
          </h1>
        </div>
        <CodeBox />
      </header>
      <main>
        {!owner && <UnfinishedGames />}
        <div class="shelf">
          {games.map(({ about }) => (
            <GameCard key={about.id} about={about} />
          ))}
          <TeachCard />
        </div>
        <BrokenGames />
        {owner && <OwnerTables />}
      </main>
      <footer class="row">
        <Link to="/replay">Open a record</Link>
        {!owner && <Link to="/owner">Owner's page</Link>}
        <a href={served("/docs")}>HTTP routes</a>
      </footer>
    </div>
  );
}
