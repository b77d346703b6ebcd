import "./home.css";
import { History, PencilRuler } from "lucide-preact";
import { TeachCard } from "../../classroom/TeachCard";
import { knownTables } from "../../ui/browser/device";
import { served } from "../../ui/browser/root";
import { Link } from "../../ui/browser/router";
import { useTitle } from "../../ui/hooks";
import { Logo } from "../../ui/parts/Message";
import { CodeBox } from "../../ui/room/CodeBox";
import { useGames } from "../../ui/room/catalog";
import { BrokenGames } from "./BrokenGames";
import { GameCard } from "./GameCard";
import { UnfinishedGames } from "./UnfinishedGames";

export function Home() {
  useTitle("Parley");
  const games = useGames();
  return (
    <div class="page home">
      <header>
        <div class="row">
          <Logo />
          <span class="grow" />
          <Link class="button quiet" to="/workshop">
            <PencilRuler aria-hidden /> Workshop
          </Link>
          {knownTables().length > 0 && (
            <Link class="button quiet" to="/past">
              <History aria-hidden /> Your past games
            </Link>
          )}
        </div>
        <h1>
          One screen for the board.
          <br />A phone for each hand.
        </h1>
        <CodeBox />
      </header>
      <main>
        <UnfinishedGames />
        <div class="shelf">
          {games.flatMap((info) =>
            [undefined, ...info.other_editions].map((edition) => (
              <GameCard key={`${info.about.id} ${edition?.name}`} info={info} edition={edition} />
            )),
          )}
          <TeachCard />
        </div>
        <BrokenGames />
      </main>
      <footer class="row">
        <Link to="/replay">Open a record</Link>
        <Link to="/owner">Owner's page</Link>
        <a href={served("/docs")}>HTTP routes</a>
      </footer>
    </div>
  );
}
