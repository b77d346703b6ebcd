import { ArrowLeft, CirclePlay, CircleStop, Download, RotateCw } from "lucide-preact";
import { useState } from "preact/hooks";
import type { ExampleGame, ExampleRow, RunInfo, RunReport } from "../../../generated/workshop";
import { randomToken } from "../../../ui/browser/device";
import { download, messageOf, request, useFetched } from "../../../ui/browser/http";
import { Link, navigate } from "../../../ui/browser/router";
import { CopyField } from "../../../ui/parts/CopyField";
import { ConfirmButton } from "../../../ui/parts/Dialog";
import { toast } from "../../../ui/parts/Toasts";
import { usePolled } from "../report/polling";
import { Report } from "../report/Report";
import type { TabProps } from "../tab";
import { ExampleReplay } from "./ExampleReplay";
import { KeepBest } from "./KeepBest";
import { isUnfinished, KINDS, runRoute, STATES } from "./kinds";
import { RunProgress } from "./RunProgress";

const EXAMPLES: Record<ExampleGame["kind"], string> = {
  typical: "A typical game",
  longest: "The longest game",
  lopsided: "The most lopsided game",
};

const addressOf = (here: string, game: ExampleGame) => `${here}/${game.file.replace(".json", "")}`;

function Examples({ rows, here }: { rows: ExampleRow[]; here: string }) {
  return (
    <section>
      <h2>Watch an example</h2>
      {rows.map(({ label, games }) => (
        <div key={label}>
          {rows.length > 1 && <h3>{label}</h3>}
          <ul class="link-cards" aria-label={`Example games of ${label}`}>
            {games.map((game) => (
              <li key={game.kind}>
                <Link to={addressOf(here, game)}>
                  <CirclePlay aria-hidden />
                  <span>
                    <strong>{EXAMPLES[game.kind]}</strong>
                    <small>{game.about}</small>
                  </span>
                </Link>
              </li>
            ))}
          </ul>
        </div>
      ))}
    </section>
  );
}

function Command({ run, ownerKey }: { run: RunInfo; ownerKey: string }) {
  const { command, needs } = run.facts;
  return (
    <details class="run-command">
      <summary>Repeat it in a terminal</summary>
      <div class="stack">
        <p class="muted">
          You never have to, but this command plays the very same games.
          {needs.length > 0 && " Run it in a folder that holds the cards, prices or map below."}
        </p>
        <CopyField label="Command" text={command} />
        <div class="row">
          {needs.map((file) => (
            <button
              key={file}
              type="button"
              class="button"
              onClick={() => download(`${runRoute(run.id)}/files/${file}`, ownerKey)}
            >
              <Download aria-hidden /> {file}
            </button>
          ))}
        </div>
      </div>
    </details>
  );
}

interface ActionsProps extends TabProps {
  run: RunInfo;
  hasPage: boolean;
  onChange: () => void;
}

function Actions({ run, ownerKey, path, hasPage, onChange }: ActionsProps) {
  const [nextId] = useState(randomToken);
  const post = (route: string, body: string, then: () => void) =>
    request(route, { body, token: ownerKey }).then(then, (error) => toast(messageOf(error)));
  const route = runRoute(run.id);
  if (isUnfinished(run)) {
    return (
      <button
        type="button"
        class="button"
        disabled={run.state === "cancelling"}
        onClick={() => post(`${route}/cancel`, "", onChange)}
      >
        <CircleStop aria-hidden /> Cancel
      </button>
    );
  }
  const again = JSON.stringify({ ...run.facts.order, id: nextId });
  return (
    <>
      {run.state !== "done" && (
        <button
          type="button"
          class="button"
          onClick={() => post("/client/workshop/runs", again, () => navigate(`${path}/${nextId}`))}
        >
          <RotateCw aria-hidden /> Run it again
        </button>
      )}
      {hasPage && (
        <button type="button" class="button" onClick={() => download(`${route}/files/report.html`, ownerKey)}>
          <Download aria-hidden /> Download the report
        </button>
      )}
      <ConfirmButton
        label="Delete the report"
        warning="Its figures and example games go for good. The variant stays as it is."
        onConfirm={() => post(`${route}/delete`, "", () => navigate(path))}
      />
    </>
  );
}

export function RunPage({ id, example, ...tab }: TabProps & { id: string; example?: string }) {
  const { ownerKey, path, variant } = tab;
  const { value, error, isRefused, refresh } = usePolled<RunInfo>(runRoute(id), ownerKey, isUnfinished);
  const run = isRefused ? undefined : value;
  const edition = run?.facts.reports;
  const { value: found } = useFetched<RunReport>(
    edition ? `${runRoute(id)}/files/report.json?edition=${edition}` : null,
    ownerKey,
  );
  const here = `${path}/${id}`;
  const linksFor = (kinds: ExampleGame["kind"][]) =>
    found?.examples[0]?.games
      .filter(({ kind }) => kinds.includes(kind))
      .map((game) => (
        <Link key={game.kind} to={addressOf(here, game)}>
          Watch {EXAMPLES[game.kind].toLowerCase()}
        </Link>
      ));
  return (
    <div class="run-page stack">
      <Link class="button quiet back" to={path}>
        <ArrowLeft aria-hidden /> All tests
      </Link>
      {error && (
        <p role="alert" class="problem-text">
          {error}
        </p>
      )}
      {run && (
        <>
          <header>
            <div>
              <h2>{run.facts.title}</h2>
              <p class="muted">
                {KINDS[run.facts.order.kind].noun}
                <span role="status" class={`run-state ${run.state}`}>
                  {STATES[run.state]}
                </span>
              </p>
            </div>
            <div class="row">
              <Actions {...tab} run={run} hasPage={found?.is_early === false} onChange={refresh} />
            </div>
          </header>
          {isUnfinished(run) && <RunProgress run={run} />}
          {run.facts.note && (
            <p class={run.state === "failed" ? "problem-text" : "notice"}>{run.facts.note}</p>
          )}
          {run.facts.order.version.number < variant.version && (
            <p class="muted">
              You have changed {variant.name} since. It is now at version {variant.version}.
            </p>
          )}
          {found && (
            <Report
              report={found.report}
              heading={
                !found.is_early
                  ? "Findings"
                  : isUnfinished(run)
                    ? "Early figures, which will change"
                    : "Early figures"
              }
              afterFinding={({ examples }) => linksFor(examples)}
            >
              {found.best && <KeepBest {...tab} best={found.best} />}
              {found.examples.length > 0 && <Examples rows={found.examples} here={here} />}
            </Report>
          )}
          <Command run={run} ownerKey={ownerKey} />
          {example && (
            <ExampleReplay
              key={example}
              file={`${runRoute(id)}/files/${example}.json`}
              rules={
                found?.examples.find(({ games }) => games.some(({ file }) => file === `${example}.json`))
                  ?.label
              }
              ownerKey={ownerKey}
              back={here}
            />
          )}
        </>
      )}
    </div>
  );
}
