import { Check } from "lucide-preact";
import type { Layout, View } from "../../generated/torrent";
import { classes } from "../../sdk";
import { KindIcon } from "./art";

/** Rounded away from the line, so that 20.3% does not read as a failing 20. */
function shownPercent(percent: number, line: number): number {
  return percent > line ? Math.max(Math.round(percent), line + 1) : Math.round(percent);
}

export function Balance({ view, layout }: { view: View; layout: Layout }) {
  const line = layout.options.balance_percent;
  const scale = Math.max(2 * line, 40, ...view.shares.map((share) => share.percent));
  return (
    <section class="balance" aria-label="Balance" style={{ "--line-at": `${(100 * line) / scale}%` }}>
      <header>
        <h2 class={classes(view.balanced && "balanced")}>{view.balanced ? "Balanced" : "Unbalanced"}</h2>
        <p>Every kind must top the {line}% line</p>
      </header>
      <ul>
        {view.shares.map(({ kind, percent, above_line }) => (
          <li key={kind} class={kind} style={{ "--fill": `${(100 * percent) / scale}%` }}>
            <KindIcon kind={kind} named />
            <div class="tank">
              <span />
            </div>
            <b>
              {shownPercent(percent, line)}
              <small>%</small>
            </b>
            {above_line ? <Check role="img" aria-label="above the line" /> : <span class="lucide" />}
          </li>
        ))}
      </ul>
    </section>
  );
}
