import "./owner.css";
import { Dices, Lock, PencilRuler } from "lucide-preact";
import { Link } from "../../ui/browser/router";
import { useTitle } from "../../ui/hooks";
import { IconButton } from "../../ui/parts/IconButton";
import { Logo } from "../../ui/parts/Message";
import { AllRecordsButton } from "./AllRecordsButton";
import { EveryTable } from "./EveryTable";
import { OwnerGate } from "./OwnerGate";

export function OwnerPage() {
  useTitle("Owner's page · Parley");
  return (
    <OwnerGate
      title="Owner's page"
      purpose="Whoever runs this server can find, download and delete its tables and classes here."
    >
      {(key, lock) => (
        <div class="page list-page owner">
          <header class="row">
            <Logo />
            <div class="row">
              <Link class="button primary" to="/">
                <Dices aria-hidden /> Play a game
              </Link>
              <Link class="button" to="/workshop">
                <PencilRuler aria-hidden /> Workshop
              </Link>
              <IconButton icon={Lock} label="Forget the key on this device" onClick={lock} />
            </div>
          </header>
          <main class="stack">
            <h1>Owner's page</h1>
            <EveryTable ownerKey={key} />
            <div class="row">
              <AllRecordsButton ownerKey={key} />
            </div>
          </main>
        </div>
      )}
    </OwnerGate>
  );
}
