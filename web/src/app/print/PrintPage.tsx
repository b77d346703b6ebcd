import { Printer } from "lucide-preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Choice } from "../../ui/parts/Choice";
import { counted, listing } from "../../ui/words";
import { Booklet, type Plan, type Proof } from "./Booklet";
import { useVersions } from "./versions";

export const PAPERS = { a4: "A4", letter: "Letter" };

export function PrintPage({
  first,
  firstPaper,
  served,
}: {
  first: Plan;
  firstPaper: string;
  served: boolean;
}) {
  const [paper, setPaper] = useState(firstPaper);
  const { plan, names, choose, error } = useVersions(first, served && paper);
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
        {served && names.length > 1 && (
          <Choice
            label="Rules"
            value={plan.printout.rules_name}
            options={names.map((name) => [name, name])}
            onChange={choose}
          />
        )}
        {error && (
          <p class="problem-text" role="alert">
            {error}
          </p>
        )}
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
      <Booklet key={plan.printout.rules_name} plan={plan} onProof={setProof} />
    </>
  );
}
