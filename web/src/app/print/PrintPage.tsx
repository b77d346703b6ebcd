import { Printer } from "lucide-preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Printout } from "../../generated/server";
import { Choice } from "../../ui/parts/Choice";
import { counted, listing } from "../../ui/words";
import { Booklet, type Plan, type Proof } from "./Booklet";

export const PAPERS = { a4: "A4", letter: "Letter" };

function Versions({
  printout: { about, versions, rules_name },
  paper,
}: {
  printout: Printout;
  paper: string;
}) {
  const names = [...new Set([...Object.keys(versions), rules_name])];
  const open = (name: string) => {
    const options = JSON.stringify(versions[name]);
    location.search = String(new URLSearchParams({ game: about.id, options, paper }));
  };
  if (names.length < 2) return null;
  return (
    <Choice label="Rules" value={rules_name} options={names.map((name) => [name, name])} onChange={open} />
  );
}

export function PrintPage({ plan, firstPaper, served }: { plan: Plan; firstPaper: string; served: boolean }) {
  const [paper, setPaper] = useState(firstPaper);
  const [proof, setProof] = useState<Proof>();
  useLayoutEffect(() => {
    document.documentElement.dataset.paper = paper;
    // `parley print` reads this.
    if (proof) document.documentElement.dataset.proof = JSON.stringify(proof);
  }, [paper, proof]);
  return (
    <>
      <header class="print-bar">
        <button type="button" class="button primary" onClick={() => print()}>
          <Printer aria-hidden /> Print {proof && counted(proof.pages, "page")}
        </button>
        <Choice label="Paper" value={paper} options={Object.entries(PAPERS)} onChange={setPaper} />
        {served && <Versions printout={plan.printout} paper={paper} />}
        <p class="muted">Choose the same paper in the print dialog, at 100% and with no margins.</p>
        {plan.kit?.warning && (
          <p class="problem-text" role="alert">
            {plan.kit.warning}
          </p>
        )}
        {proof && proof.too_long.length > 0 && (
          <p class="problem-text" role="alert">
            Too much text, even in small type: {listing(proof.too_long)}.
          </p>
        )}
      </header>
      <Booklet plan={plan} onProof={setProof} />
    </>
  );
}
