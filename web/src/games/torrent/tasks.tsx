/** The four decisions that a hand can face. */
import { Lock } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { File, Forecast } from "../../generated/torrent";
import { capitalised, classes, counted, listing, signed } from "../../sdk";
import { KindIcon } from "./art";
import { FileRow } from "./FileRow";
import { bandwidth, type Kind, type TorrentHandProps } from "./types";

export function Task(props: {
  title: string;
  hint?: string;
  children?: ComponentChildren;
  footer?: ComponentChildren;
}) {
  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <section class="task" aria-label={props.title} tabIndex={0}>
        <h2>{props.title}</h2>
        {props.hint && <p class="hint">{props.hint}</p>}
        {props.children}
      </section>
      {props.footer && <div class="task-footer">{props.footer}</div>}
    </>
  );
}

function SealButton(props: { disabled: boolean; onClick: () => void; children: ComponentChildren }) {
  return (
    <button type="button" class="button primary" disabled={props.disabled} onClick={props.onClick}>
      <Lock aria-hidden /> {props.children}
    </button>
  );
}

const toggled = <T,>(items: T[], item: T) =>
  items.includes(item) ? items.filter((each) => each !== item) : [...items, item];
const sum = (numbers: number[]) => numbers.reduce((total, each) => total + each, 0);

export function Prefer({ layout, guide, blocked, act }: TorrentHandProps) {
  const [chosen, setChosen] = useState<Kind[]>([]);
  const kinds = layout.kinds.filter((kind) => chosen.includes(kind));
  const multiplier = guide.preference_multipliers[kinds.length - 1];
  const { four_kinds_balanced, balance_percent } = layout.options;
  let outcome = `${capitalised(listing(kinds))} will score ×${multiplier}, and the rest ×${layout.options.other_kinds}.`;
  if (!kinds.length) outcome = "Tap one to four kinds.";
  if (kinds.length === layout.kinds.length) {
    outcome = `All score ×${four_kinds_balanced} if every kind ends above ${balance_percent}% of the network, else ×${multiplier}.`;
  }
  return (
    <Task
      title="Pick your loot"
      hint="Files of these kinds score extra for you. The fewer you pick, the more they pay."
      footer={
        <>
          <p aria-live="polite">{outcome}</p>
          <SealButton disabled={blocked || !kinds.length} onClick={() => act({ type: "prefer", kinds })}>
            Seal my preference
          </SealButton>
        </>
      }
    >
      <div class="kind-grid">
        {layout.kinds.map((kind) => (
          <button
            key={kind}
            type="button"
            class={kind}
            aria-pressed={chosen.includes(kind)}
            onClick={() => setChosen(toggled(chosen, kind))}
          >
            <KindIcon kind={kind} /> {kind}
          </button>
        ))}
      </div>
    </Task>
  );
}

export function Draft({ seat, view, layout, guide, legalActions, blocked, act }: TorrentHandProps) {
  const canTakeAll = legalActions.some((action) => action.type === "draft_all");
  const size = sum(view.market.map((file) => file.size));
  return (
    <Task
      title="Take a file"
      hint={`Its size uses up your bandwidth${layout.options.unused_points ? ", which also scores," : ""} until others co-host it.`}
      footer={
        <>
          {view.last_drafter === seat && !canTakeAll && (
            <p>You cannot take all. {guide.draft_all_objection}</p>
          )}
          <div class="row nowrap">
            {canTakeAll && (
              <button
                type="button"
                class="button primary"
                disabled={blocked}
                onClick={() => act({ type: "draft_all" })}
              >
                Take all: size {size}, score {signed(guide.draft_all_gain ?? 0)}
              </button>
            )}
            <button type="button" class="button" disabled={blocked} onClick={() => act({ type: "pass" })}>
              Pass
            </button>
          </div>
        </>
      }
    >
      {view.market.map((file) => (
        <FileRow
          key={file.id}
          file={file}
          guide={guide}
          note={guide.worth[file.id]?.objection}
          disabled={blocked || Boolean(guide.worth[file.id]?.objection)}
          onClick={() => act({ type: "draft", file: file.id })}
        />
      ))}
    </Task>
  );
}

export function Offer({ seat, view, guide, legalActions, blocked, act }: TorrentHandProps) {
  const ids = legalActions.flatMap((action) => (action.type === "offer" ? [action.file] : []));
  const seeds = view.servers[seat]?.seeds.filter((seed) => ids.includes(seed.id)) ?? [];
  const [chosen, choose] = useState<File | undefined>(seeds.length === 1 ? seeds[0] : undefined);
  const bonus = chosen && counted(guide.worth[chosen.id]?.points_per_cohost ?? 0, "point");
  return (
    <Task
      title="Offer a seed"
      hint="You keep it and its points. Co-hosts score it too, and share its size."
      footer={
        <>
          <p aria-live="polite">
            {chosen ? `You gain ${bonus} for each co-host it finds.` : "Tap one of your seeds."}
          </p>
          <SealButton
            disabled={blocked || !chosen}
            onClick={() => chosen && act({ type: "offer", file: chosen.id })}
          >
            Seal my offer
          </SealButton>
        </>
      }
    >
      {seeds.map((file) => (
        <FileRow
          key={file.id}
          file={file}
          guide={guide}
          pressed={file.id === chosen?.id}
          onClick={() => choose(file)}
        />
      ))}
    </Task>
  );
}

function Outlook({ forecast, offers }: { forecast: Forecast; offers: File[] }) {
  const atRisk = offers.filter((file) => forecast.kicked_at_worst.includes(file.id));
  const figure = (label: string, free: number) => (
    <p class={classes(free < 0 && "over")}>
      <small>{label}</small>
      <b>{free < 0 ? `${bandwidth(free).slice(1)} over` : `${bandwidth(free)} free`}</b>
    </p>
  );
  return (
    <div class="outlook" aria-live="polite">
      {figure("Best: everyone joins in", forecast.best)}
      {figure("Worst: nobody else does", forecast.worst)}
      {atRisk.length > 0 && (
        <p class="risk">At worst you kick out {listing(atRisk.map((file) => `“${file.title}”`))}.</p>
      )}
    </div>
  );
}

export function Cohost({ seat, view, guide, players, blocked, act }: TorrentHandProps) {
  const [chosen, setChosen] = useState<number[]>([]);
  const files = [...chosen].sort((one, other) => one - other);
  const forecast = guide.forecasts.find((each) => each.files.join() === files.join());
  const points = sum(files.map((id) => guide.worth[id]?.points ?? 0));
  return (
    <Task
      title="Co-host any files"
      hint="You score each in full, but carry only your share of its size."
      footer={
        <>
          {forecast && <Outlook forecast={forecast} offers={view.offers} />}
          <SealButton disabled={blocked} onClick={() => act({ type: "cohost", files })}>
            {files.length ? `Seal: co-host ${files.length}, worth ${points}` : "Seal: co-host nothing"}
          </SealButton>
        </>
      }
    >
      {view.offers.map((file, index) => {
        const seeder = view.seeders[index] ?? seat;
        return (
          seeder !== seat && (
            <FileRow
              key={file.id}
              file={file}
              guide={guide}
              from={players[seeder]?.name}
              pressed={chosen.includes(file.id)}
              onClick={() => setChosen(toggled(chosen, file.id))}
            />
          )
        );
      })}
    </Task>
  );
}
