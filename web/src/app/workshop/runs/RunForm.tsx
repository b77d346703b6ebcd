import { Play } from "lucide-preact";
import { useState } from "preact/hooks";
import type { About } from "../../../generated/server";
import type { RunChoices, RunInfo } from "../../../generated/workshop";
import { randomToken, recall, remember } from "../../../ui/browser/device";
import { messageOf, request } from "../../../ui/browser/http";
import { navigate } from "../../../ui/browser/router";
import { Choice } from "../../../ui/parts/Choice";
import { Segments } from "../../../ui/parts/Segments";
import { botLabel, characterLabel, USUAL_BOT } from "../../../ui/words";
import type { TabProps } from "../tab";
import { GoalFields, NumberBox, ProbesField, VariedFields } from "./fields";
import { type Form, freshForm, orderFrom, usualGames, usualTrials } from "./form";
import { KINDS, type Kind } from "./kinds";

const GAMES_LABELS: Record<Kind, string> = {
  simulate: "Games",
  compare: "Games of each",
  sweep: "Games for each value",
  tune: "Games for each candidate",
};

/** Reports use a bot's own name, and lobbies its level, so the form gives both. */
function botWords(name: string): string {
  const [own, level] = [characterLabel(name), botLabel(name)];
  return own === level || name === "random" ? own : `${own} (${level.toLowerCase()})`;
}

/** The form outlasts a reload and a visit to another tab. */
function useForm(variant: string, about: About, choices: RunChoices) {
  const key = `workshop.${variant}.run`;
  const [form, setForm] = useState<Form>(() => {
    const fresh = freshForm(about, choices);
    const kept: Form = { ...fresh, ...JSON.parse(recall(key) ?? "{}") };
    const isOffered = choices.baselines.some(({ rules }) => JSON.stringify(rules) === kept.against);
    const ranges = kept.ranges.filter((range) => choices.knobs.some(({ name }) => name === range.name));
    return { ...kept, ranges, against: isOffered ? kept.against : fresh.against };
  });
  const change = (changes: Partial<Form>) =>
    setForm((before) => {
      const changed = { ...before, ...changes };
      remember(key, JSON.stringify(changed));
      return changed;
    });
  return [form, change] as const;
}

export function RunForm({
  variant,
  ownerKey,
  path,
  about,
  choices,
}: TabProps & { about: About; choices: RunChoices }) {
  const [form, edit] = useForm(variant.id, about, choices);
  // The same id goes with each try at one form, so an order whose answer was lost is not placed twice.
  const [id, setId] = useState(randomToken);
  const [problem, setProblem] = useState("");
  const [isSending, setSending] = useState(false);
  const change = (changes: Partial<Form>) => {
    edit(changes);
    setId(randomToken());
    setProblem("");
  };
  const start = async (event: Event) => {
    event.preventDefault();
    setSending(true);
    try {
      const body = JSON.stringify(orderFrom(form, id, variant, choices));
      navigate(`${path}/${(await request<RunInfo>("/client/workshop/runs", { body, token: ownerKey })).id}`);
    } catch (error) {
      setProblem(messageOf(error));
    }
    setSending(false);
  };
  const { kind, bots } = form;
  const fields = { form, choices, change };
  const seatCounts = Array.from(
    { length: about.max_seats - about.min_seats + 1 },
    (_, more) => about.min_seats + more,
  );
  const botOptions = choices.bots.map((name) => [name, botWords(name)] as const);
  return (
    <form class="run-form stack" aria-label="New test" onSubmit={start}>
      <h2>Let bots play it</h2>
      <Segments<Kind>
        label="Kind of test"
        value={kind}
        options={Object.entries(KINDS).map(([each, { name }]) => [each as Kind, name] as const)}
        onChange={(picked) => change({ kind: picked, games: "" })}
      />
      <p class="muted">{KINDS[kind].purpose}</p>
      {kind === "compare" && (
        <Choice
          label="Compare with"
          value={form.against}
          options={choices.baselines.map(({ rules, label }) => [JSON.stringify(rules), label] as const)}
          onChange={(against) => change({ against })}
        />
      )}
      {(kind === "sweep" || kind === "tune") && <VariedFields {...fields} />}
      {kind === "tune" && <GoalFields {...fields} />}
      <div class="run-numbers">
        {seatCounts.length > 1 && (
          <Choice
            label="Players"
            value={form.seats}
            options={seatCounts.map((count) => [count, String(count)] as const)}
            onChange={(seats) => change({ seats })}
          />
        )}
        <NumberBox
          label={GAMES_LABELS[kind]}
          value={form.games}
          placeholder={String(usualGames(form, choices))}
          onInput={(games) => change({ games })}
        />
      </div>
      <details>
        <summary>Bots and luck</summary>
        <div class="stack">
          <div class="run-numbers">
            <Choice
              label="Bots"
              value={bots[1]}
              options={botOptions}
              onChange={(bot) => change({ bots: [bots[0] === bots[1] ? bot : bots[0], bot] })}
            />
            <Choice
              label="Except for one"
              value={bots[0]}
              options={botOptions.map(
                ([name, words]) => [name, name === bots[1] ? "No exception" : words] as const,
              )}
              onChange={(bot) => change({ bots: [bot, bots[1]] })}
            />
            <NumberBox label="Seed" value={form.seed} onInput={(seed) => change({ seed })} />
            {kind === "tune" && (
              <NumberBox
                label="Candidates, at most"
                value={form.trials}
                placeholder={String(usualTrials(form))}
                onInput={(trials) => change({ trials })}
              />
            )}
          </div>
          <p class="muted">
            The same seed gives the same games. Change it to check a finding with fresh luck.
          </p>
          {kind === "simulate" && bots.every((bot) => bot === USUAL_BOT) && <ProbesField {...fields} />}
        </div>
      </details>
      {bots.includes("search") && (
        <p class="notice">Search bots think hard, so each game can take minutes.</p>
      )}
      <p role="alert" class="problem-text">
        {problem}
      </p>
      <button type="submit" class="button primary large" disabled={isSending}>
        <Play aria-hidden /> Start the {KINDS[kind].noun.toLowerCase()}
      </button>
      <p class="muted">
        It goes on if you close this page, for up to {choices.limits.minutes} minutes. Live tables come first.
      </p>
    </form>
  );
}
