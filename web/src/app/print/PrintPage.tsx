import { Printer } from "lucide-preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Printout } from "../../generated/server";
import { counted, listing } from "../../ui/words";
import { Booklet, type Plan, type Proof } from "./Booklet";

const PAPERS = { a4: "A4", letter: "Letter" };

function Versions({ printout: { about, versions, rules_name } }: { printout: Printout }) {
  const others = Object.entries(versions).filter(([name]) => name !== rules_name);
  return others.map(([name, options]) => (
    <a key={name} href={`?${new URLSearchParams({ game: about.id, options: JSON.stringify(options) })}`}>
      Switch to: {name}
    </a>
  ));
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
        <label>
          Paper{" "}
          <select value={paper} onChange={(event) => setPaper(event.currentTarget.value)}>
            {Object.entries(PAPERS).map(([value, name]) => (
              <option key={value} value={value}>
                {name}
              </option>
            ))}
          </select>
        </label>
        {served && <Versions printout={plan.printout} />}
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
