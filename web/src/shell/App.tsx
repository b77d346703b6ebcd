import { ClassPage } from "../classroom/ClassPage";
import type { GameInfo } from "../generated/shell";
import { Catalog } from "./games";
import { Home } from "./home/Home";
import { KeyQuestion } from "./home/opening";
import { VariantPage } from "./home/VariantPage";
import { useFetched } from "./http";
import { Message } from "./parts/Message";
import { Toasts } from "./parts/Toasts";
import { ReplayFile, TableReplay } from "./replay/ReplayPage";
import { usePath } from "./router";
import { TablePage } from "./table/TablePage";

function Page({ path }: { path: string }) {
  const [section, typedCode, mode, number] = path.split("/").slice(1);
  const code = typedCode?.toUpperCase();
  if (section === "t" && code) {
    if (mode === "replay") return <TableReplay code={code} number={Number(number)} />;
    return <TablePage code={code} sharedScreen={mode === "screen"} />;
  }
  if (section === "c" && code) return <ClassPage code={code} page={mode} />;
  if (section === "variant") return <VariantPage />;
  return section === "replay" ? <ReplayFile /> : <Home owner={section === "owner"} />;
}

export function App() {
  const path = usePath();
  const games = useFetched<GameInfo[]>("/client/games");
  if (!games.value)
    return games.error ? <Message title="Trying to reach Parley">{games.error}</Message> : null;
  return (
    <Catalog.Provider value={games.value}>
      <Page key={path} path={path} />
      <KeyQuestion />
      <Toasts />
    </Catalog.Provider>
  );
}
