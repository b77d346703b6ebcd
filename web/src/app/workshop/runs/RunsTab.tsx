import "./runs.css";
import type { RunChoices, RunInfo } from "../../../generated/workshop";
import { useFetched } from "../../../ui/browser/http";
import { Link } from "../../../ui/browser/router";
import { useGameInfo } from "../../../ui/room/catalog";
import { usePolled } from "../report/polling";
import type { TabProps } from "../tab";
import { isUnfinished, KINDS, STATES } from "./kinds";
import { RunForm } from "./RunForm";
import { RunPage } from "./RunPage";
import { RunProgress } from "./RunProgress";

const when = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

function RunRow({ run, to }: { run: RunInfo; to: string }) {
  const { icon: Icon, noun } = KINDS[run.facts.order.kind];
  const summary = run.facts.note || run.facts.headline;
  return (
    <li>
      <Link to={to} class="run-row">
        <Icon aria-hidden />
        <div class="grow">
          <strong>{run.facts.title}</strong>
          <p class="muted">
            {noun} · {when.format(run.created_at * 1000)}
            {run.state !== "done" && <span class={`run-state ${run.state}`}>{STATES[run.state]}</span>}
          </p>
          {isUnfinished(run) ? <RunProgress run={run} /> : summary && <p>{summary}</p>}
        </div>
      </Link>
    </li>
  );
}

function Overview(props: TabProps) {
  const { variant, ownerKey, path } = props;
  const route = `/client/workshop/variants/${variant.id}`;
  const about = useGameInfo(variant.game)?.about;
  // The query makes it ask again when there is a new version.
  const choices = useFetched<RunChoices>(`${route}/run-choices?version=${variant.version}`, ownerKey);
  const runs = usePolled<RunInfo[]>(`${route}/runs`, ownerKey, (found) => found.some(isUnfinished));
  const problem = choices.error ?? runs.error;
  return (
    <div class="runs-overview">
      {problem && (
        <p role="alert" class="problem-text">
          {problem}
        </p>
      )}
      {about && choices.value && <RunForm {...props} about={about} choices={choices.value} />}
      {(choices.value || problem) && runs.value && (
        <section class="stack">
          <h2>Reports</h2>
          {runs.value.length ? (
            <ul class="list" aria-label="Reports">
              {runs.value.map((run) => (
                <RunRow key={run.id} run={run} to={`${path}/${run.id}`} />
              ))}
            </ul>
          ) : (
            <p class="nothing-listed muted">
              Bots have not played {variant.name} yet. Each report is kept here.
            </p>
          )}
        </section>
      )}
    </div>
  );
}

export function RunsTab(props: TabProps) {
  const [run, example] = props.rest;
  return run ? <RunPage key={run} {...props} id={run} example={example} /> : <Overview {...props} />;
}
