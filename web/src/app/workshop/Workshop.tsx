import "./workshop.css";
import { usePath } from "../../ui/browser/router";
import { OwnerGate } from "../owner/OwnerGate";
import { Shelf } from "./Shelf";
import { VariantTabs } from "./VariantTabs";

export function Workshop() {
  const [id, tab = "", ...rest] = usePath().split("/").slice(2).filter(Boolean);
  return (
    <OwnerGate title="Workshop" purpose="Whoever runs this server can change, test and print its games here.">
      {(key) =>
        id ? <VariantTabs key={id} id={id} tab={tab} rest={rest} ownerKey={key} /> : <Shelf ownerKey={key} />
      }
    </OwnerGate>
  );
}
