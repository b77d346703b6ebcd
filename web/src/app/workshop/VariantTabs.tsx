import { ChevronLeft, Dices, FlaskConical, History, Pencil, Users } from "lucide-preact";
import { useState } from "preact/hooks";
import type { VariantInfo } from "../../generated/workshop";
import { request, useLoaded } from "../../ui/browser/http";
import { Link } from "../../ui/browser/router";
import { useTitle } from "../../ui/hooks";
import { Message } from "../../ui/parts/Message";
import { counted } from "../../ui/words";
import { useGameTitle } from "../lists/titles";
import { ChangeTab } from "./editor/ChangeTab";
import { useDraftKeeper } from "./editor/keeper";
import { PlayTab } from "./PlayTab";
import { PlayedTab } from "./played/PlayedTab";
import { post, VARIANTS } from "./requests";
import { RunsTab } from "./runs/RunsTab";
import { VersionsTab } from "./VersionsTab";

const CHANGE = { name: "change", title: "Change", Icon: Pencil, Body: ChangeTab };
const TABS = [
  CHANGE,
  { name: "test", title: "Test", Icon: FlaskConical, Body: RunsTab },
  { name: "play", title: "Play and print", Icon: Dices, Body: PlayTab },
  { name: "played", title: "Real play", Icon: Users, Body: PlayedTab },
  { name: "versions", title: "Versions", Icon: History, Body: VersionsTab },
];

export function VariantTabs(props: { id: string; tab: string; rest: string[]; ownerKey: string }) {
  const { id, rest, ownerKey } = props;
  const tab = TABS.find(({ name }) => name === props.tab) ?? CHANGE;
  const keeper = useDraftKeeper(id, ownerKey);
  const [refreshes, setRefreshes] = useState(0);
  const [variant, setVariant] = useState<VariantInfo>();
  // Every other tab uses the latest version, so the edits are made into one on the way there.
  const load = async () => {
    if (tab !== CHANGE) await keeper.sync();
    setVariant(
      await (tab === CHANGE
        ? request<VariantInfo>(`${VARIANTS}/${id}`, { token: ownerKey })
        : post<VariantInfo>(`/${id}/versions`, ownerKey)),
    );
    return tab;
  };
  const changes = tab === CHANGE ? "" : keeper.state?.changes.join();
  const loaded = useLoaded(load, [tab, refreshes, changes]);
  const game = useGameTitle(variant?.game ?? "", null);
  useTitle(`${variant?.name ?? "Workshop"} · ${tab.title}`);
  if (!variant) {
    return loaded.error ? (
      <Message title="This variant cannot be opened">
        <p>{loaded.error}</p>
        <Link to="/workshop">Back to the workshop</Link>
      </Message>
    ) : null;
  }
  const faults = keeper.state?.faults ?? [];
  const path = `/workshop/${id}/${tab.name}`;
  const mend = (faults[0]?.key ?? "").split("/").map(encodeURIComponent).join("/");
  return (
    <div class="page workshop">
      <header class="variant-header">
        <Link class="button quiet" to="/workshop">
          <ChevronLeft aria-hidden /> <span>Workshop</span>
        </Link>
        <div class="grow">
          <h1>{variant.name}</h1>
          <p class="muted">A variant of {game}</p>
        </div>
      </header>
      <nav class="variant-tabs" aria-label="Variant">
        {TABS.map((each) => (
          <Link key={each.name} to={`/workshop/${id}/${each.name}`} isCurrent={each === tab}>
            <each.Icon aria-hidden /> {each.title}
          </Link>
        ))}
      </nav>
      <main class="stack">
        {tab !== CHANGE && faults.length > 0 && (
          <p class="notice" role="status">
            Your latest edits have {counted(faults.length, "fault")}, so version {variant.version} is used
            here without them.{" "}
            <Link to={`/workshop/${id}/change/${mend}`}>Mend {faults.length > 1 ? "them" : "it"}</Link>
          </p>
        )}
        {tab === CHANGE || loaded.value === tab ? (
          <tab.Body
            {...{ variant, ownerKey, path, rest, keeper }}
            refresh={() => setRefreshes(refreshes + 1)}
          />
        ) : (
          <p role="status">{loaded.error}</p>
        )}
      </main>
    </div>
  );
}
