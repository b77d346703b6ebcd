import "./debrief.css";
import { useState } from "preact/hooks";
import { REGION_NAMES } from "../../games/frio/geography";
import type { ClassDebrief } from "../../generated/classroom";
import { useFetched } from "../../ui/browser/http";
import { Choice } from "../../ui/parts/Choice";
import { conditionLetter, useLesson } from "../context";
import { Chart } from "./Chart";
import { type Shown, SLIDES } from "./slides";

type Topic = keyof typeof SLIDES | "Regions";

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

export function Debrief() {
  const { code, disclosure } = useLesson().snapshot;
  const { value: debrief, error } = useFetched<ClassDebrief>(
    `/client/classes/${code}/debrief?showing=${disclosure}`,
  );
  const [picked, pick] = useState<Topic>("Contributions");
  const [scope, setScope] = useState(0);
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
  const topics = [...Object.keys(SLIDES), ...(disclosure === "totals" ? [] : ["Regions"])] as Topic[];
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
            onClick={() => pick(each)}
          >
            {each}
          </button>
        ))}
        <Choice
          hideLabel
          label="Islands in view"
          value={scope}
          options={scopes.map(([name], index) => [index, name] as const)}
          onChange={setScope}
        />
      </nav>
      <div class="frio slide">
        {slide ? (
          <>
            <h2>{slide.title}</h2>
            <p>{slide.finding}</p>
            <Chart {...slide} />
          </>
        ) : (
          <Regions islands={islands} />
        )}
        <p class="conditions">{conditions.map(([name]) => `Condition ${name}.`).join(" ")}</p>
      </div>
    </div>
  );
}
