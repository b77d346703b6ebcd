import "./workshop.css";
import type { VariantInfo } from "../../generated/workshop";
import { useFetched } from "../../ui/browser/http";
import { Link, usePath } from "../../ui/browser/router";
import { Logo } from "../../ui/parts/Message";
import { OwnerGate } from "../owner/OwnerGate";
import { VariantTabs } from "./VariantTabs";

function Shelf({ ownerKey }: { ownerKey: string }) {
  const variants = useFetched<VariantInfo[]>("/client/workshop/variants", ownerKey);
  return (
    <main class="page">
      <Logo />
      <h1>Workshop</h1>
      {variants.value?.map(({ id, name }) => (
        <Link key={id} to={`/workshop/${id}`}>
          {name}
        </Link>
      ))}
    </main>
  );
}

export function Workshop() {
  const [id, tab = "test", ...rest] = usePath().split("/").slice(2).filter(Boolean);
  return (
    <OwnerGate title="Workshop" purpose="Whoever runs this server can change, test and print its games here.">
      {(key) =>
        id ? <VariantTabs key={id} id={id} tab={tab} rest={rest} ownerKey={key} /> : <Shelf ownerKey={key} />
      }
    </OwnerGate>
  );
}
