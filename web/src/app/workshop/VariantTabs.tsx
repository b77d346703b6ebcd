import type { VariantInfo } from "../../generated/workshop";
import { useFetched } from "../../ui/browser/http";
import { Link } from "../../ui/browser/router";
import { Logo, Message } from "../../ui/parts/Message";
import { PlayedTab } from "./played/PlayedTab";
import { RunsTab } from "./runs/RunsTab";

const TABS = [
  { name: "test", title: "Test", Body: RunsTab },
  { name: "played", title: "Real play", Body: PlayedTab },
];

export function VariantTabs(props: { id: string; tab: string; rest: string[]; ownerKey: string }) {
  const { id, tab, rest, ownerKey } = props;
  const { value: variant, error } = useFetched<VariantInfo>(`/client/workshop/variants/${id}`, ownerKey);
  if (!variant) return error ? <Message title="This variant cannot be opened">{error}</Message> : null;
  const Body = TABS.find((each) => each.name === tab)?.Body;
  return (
    <div class="page workshop">
      <header class="stack">
        <Logo />
        <h1>{variant.name}</h1>
        <nav class="row" aria-label="Variant">
          {TABS.map(({ name, title }) => (
            <Link key={name} class="button" to={`/workshop/${id}/${name}`}>
              {title}
            </Link>
          ))}
        </nav>
      </header>
      <main class="stack">
        {Body && <Body variant={variant} ownerKey={ownerKey} path={`/workshop/${id}/${tab}`} rest={rest} />}
      </main>
    </div>
  );
}
