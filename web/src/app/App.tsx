import { useState } from "preact/hooks";
import { ClassPage } from "../classroom/ClassPage";
import type { GameInfo } from "../generated/server";
import { request, useFetched } from "../ui/browser/http";
import { usePath } from "../ui/browser/router";
import { later } from "../ui/parts/later";
import { Message } from "../ui/parts/Message";
import { Toasts } from "../ui/parts/Toasts";
import { Catalog, CatalogRefresh } from "../ui/room/catalog";
import { KeyQuestion } from "../ui/room/opening";
import { Home } from "./home/Home";
import { PastGamesPage } from "./home/PastGamesPage";
import { VariantPage } from "./home/VariantPage";
import { OwnerPage } from "./owner/OwnerPage";
import { ReplayFile, TableReplay } from "./replay/ReplayPage";
import { TablePage } from "./table/TablePage";

const LessonPage = later(async () => (await import("./lesson/LessonPage")).LessonPage);
const Workshop = later(async () => (await import("./workshop/Workshop")).Workshop);

function Page({ path }: { path: string }) {
  const [section, typedCode, mode, number] = path.split("/").slice(1);
  const code = typedCode?.toUpperCase();
  if (section === "t" && code) {
    if (mode === "replay" || mode === "review")
      return <TableReplay code={code} number={Number(number)} reviews={mode === "review"} />;
    return <TablePage code={code} sharedScreen={mode === "screen"} />;
  }
  if (section === "c" && code) return <ClassPage code={code} page={mode} />;
  if (section === "learn" && typedCode) return <LessonPage game={typedCode} edition={mode || undefined} />;
  if (section === "variant") return <VariantPage />;
  if (section === "workshop") return <Workshop />;
  if (section === "owner") return <OwnerPage />;
  if (section === "past") return <PastGamesPage />;
  return section === "replay" ? <ReplayFile /> : <Home />;
}

export function App() {
  const path = usePath();
  const games = useFetched<GameInfo[]>("/client/games");
  const [newer, setNewer] = useState<GameInfo[]>();
  const known = newer ?? games.value;
  const refresh = () =>
    request<GameInfo[]>("/client/games").then(
      (found) => JSON.stringify(found) === JSON.stringify(known) || setNewer(found),
      () => {}, // The games that are known will do, and the next reconnection asks again.
    );
  if (!known) return games.error ? <Message title="Trying to reach Parley">{games.error}</Message> : null;
  return (
    <Catalog.Provider value={known}>
      <CatalogRefresh.Provider value={refresh}>
        {/* The workshop keeps its place, and what is being typed, as its tabs change. */}
        <Page key={path.startsWith("/workshop") ? "workshop" : path} path={path} />
      </CatalogRefresh.Provider>
      <KeyQuestion />
      <Toasts />
    </Catalog.Provider>
  );
}
