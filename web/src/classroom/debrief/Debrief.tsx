import "./debrief.css";
import { useLayoutEffect, useState } from "preact/hooks";
import { REGION_NAMES } from "../../games/frio/geography";
import type { ChartShown, ClassDebrief } from "../../generated/classroom";
import { useFetched } from "../../ui/browser/http";
import { Choice } from "../../ui/parts/Choice";
import { conditionLetter, useLesson } from "../context";
import { Chart } from "./Chart";
import type { Shown } from "./figures";
import { chartsFor, SLIDES } from "./slides";

type Topic = ChartShown["chart"];
type View = Omit<ChartShown, "type">;

function Regions({ islands }: { islands: Shown[] }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <section class="named" tabIndex={0} aria-label="Each region">
      <h2>Final points{islands[0]?.named_spending && " (spent on defense + road)"}</h2>
      <table class="chronicle">
        <thead>
          <tr>
            {["Island", ...REGION_NAMES].map((name) => (
              <th key={name}>{name}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {islands.map(({ number, named_scores, named_spending }) => (
            <tr key={number}>
              <th>{number}</th>
              {named_scores?.map((score, seat) => (
                <td key={seat}>
                  <b>{score}</b> {named_spending && `(${named_spending[seat]?.join(" + ")})`}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

/** The console and the projector show the same chart, and either can change it. A student browses alone. */
function useView(): [View, (view: View) => void] {
  const { snapshot, send } = useLesson();
  const { slide, controls } = snapshot;
  const [own, setOwn] = useState<View | null>(null);
  useLayoutEffect(() => setOwn(null), [slide?.chart, slide?.scope]);
  const show = (view: View) => (controls ? send({ ...view, type: "show_chart" }) : setOwn(view));
  return [own ?? slide ?? { chart: "Contributions", scope: 0 }, show];
}

export function Debrief() {
  const { code, disclosure, results_version } = useLesson().snapshot;
  const { value: debrief, error } = useFetched<ClassDebrief>(
    `/client/classes/${code}/debrief?at=${results_version}`,
  );
  const [{ chart: picked, scope }, show] = useView();
  if (!debrief) return <p class="grow">{error}</p>;
  const all = debrief.islands.map((island, index) => ({ ...island, number: index + 1 }));
  const conditions = debrief.conditions.map(
    (text, number) =>
      [`${conditionLetter(number)}: ${text}`, all.filter((island) => island.condition === number)] as const,
  );
  const scopes = [
    ["All islands", all] as const,
    ...conditions.filter(([, members]) => members.length && members.length < all.length),
    ...all.map((island) => [`Island ${island.number}`, [island] as Shown[]] as const),
  ];
  const islands = scopes[scope]?.[1] ?? all;
  const topics = [...chartsFor(all), ...(disclosure === "totals" ? [] : ["Regions"])] as Topic[];
  const topic = topics.includes(picked) ? picked : "Contributions";
  const slide = topic === "Regions" ? null : SLIDES[topic](islands, debrief);
  return (
    <div class="debrief">
      <nav class="row" aria-label="Charts">
        {topics.map((each) => (
          <button
            key={each}
            type="button"
            class={each === topic ? "button primary" : "button"}
            aria-pressed={each === topic}
            onClick={() => show({ chart: each, scope })}
          >
            {each}
          </button>
        ))}
        <Choice
          hideLabel
          label="Islands in view"
          value={scope}
          options={scopes.map(([name], index) => [index, name] as const)}
          onChange={(chosen) => show({ chart: topic, scope: chosen })}
        />
      </nav>
      <div class="frio slide">
        {slide ? (
          <>
            <h2>{slide.title}</h2>
            <p>{slide.finding}</p>
            {slide.series.length ? <Chart {...slide} /> : <div class="grow" />}
          </>
        ) : (
          <Regions islands={islands} />
        )}
        <p class="conditions">{conditions.map(([name]) => `Condition ${name}.`).join(" ")}</p>
      </div>
    </div>
  );
}
