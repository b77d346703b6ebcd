import type { Console, Settings } from "../../generated/classroom";
import { Choice } from "../../ui/parts/Choice";
import { DialogButton } from "../../ui/parts/Dialog";
import { LineForm } from "../../ui/parts/LineForm";
import { useGameInfo } from "../../ui/room/catalog";
import { OptionsForm } from "../../ui/room/OptionsForm";
import { characterLabel, counted, duration } from "../../ui/words";
import { conditionLetter, LONGEST_NAME, MOST_ISLANDS, useLesson } from "../context";
import { EvenOut } from "./EvenOut";

const TEAM_SIZES = [1, 2, 3, 4, 5, 6, 8, 10, 12];
const CLOCKS = [30, 60, 90, 120, 180, 300];
const MOST_CONDITIONS = 4;

export function ClassSettings({ console }: { console: Console }) {
  const { settings, name } = console.plan;
  const { snapshot, send } = useLesson();
  const info = useGameInfo("frio");
  if (!info) return null;
  const { conditions } = settings;
  const early = snapshot.phase === "setup";
  const change = (part: Partial<Settings>) => send({ type: "configure", settings: { ...settings, ...part } });
  const contrast = (option: string, label: string) => (
    <button
      type="button"
      class="button"
      onClick={() =>
        change({ conditions: [...conditions, { ...conditions[0], [option]: !conditions[0]?.[option] }] })
      }
    >
      {label}
    </button>
  );
  return (
    <>
      <div class="row">
        <p class="grow sentence">
          <strong>Name.</strong> {name || "Optional: it tells your sections apart."}
        </p>
        <DialogButton label={name ? "Rename" : "Name the class"} title="Name the class">
          {(close) => (
            <LineForm
              label="Name"
              button="Save"
              maxLength={LONGEST_NAME}
              initial={name}
              onSubmit={async (typed) => {
                const isTaken = await send({ type: "name_class", name: typed });
                if (isTaken) close();
                return isTaken;
              }}
            />
          )}
        </DialogButton>
      </div>
      <div class="row">
        <Choice
          label="Team size"
          value={settings.team_size}
          options={TEAM_SIZES.map((size) => [size, String(size)] as const)}
          onChange={(team_size) => change({ team_size })}
        />
        <Choice<number | null>
          label="Clock"
          value={settings.turn_seconds}
          options={[...CLOCKS.map((seconds) => [seconds, duration(seconds)] as const), [null, "Off"]]}
          onChange={(turn_seconds) => change({ turn_seconds })}
        />
        <Choice<string | null>
          label="Bots"
          value={settings.bot}
          options={[
            ...info.bots.filter((bot) => bot !== "search").map((bot) => [bot, characterLabel(bot)] as const),
            [null, "Mixed characters"],
          ]}
          onChange={(bot) => change({ bot })}
        />
      </div>
      {early && (
        <div class="row">
          <Choice
            label="Islands"
            value={snapshot.islands.length}
            options={Array.from(
              { length: MOST_ISLANDS },
              (_, index) =>
                [
                  index + 1,
                  `${index + 1}, for ${counted((index + 1) * 6 * settings.team_size, "student")}`,
                ] as const,
            )}
            onChange={(count) => send({ type: "set_islands", count })}
          />
          <EvenOut />
          <p class="muted">Islands are added by themselves as students join.</p>
        </div>
      )}
      {conditions.map((options, number) => (
        <div key={number} class="row">
          <p class="grow sentence">
            <strong>Condition {conditionLetter(number)}.</strong> {console.conditions[number]}
          </p>
          {early && (
            <DialogButton
              label="Change"
              name={`Change condition ${conditionLetter(number)}`}
              title={`Condition ${conditionLetter(number)}`}
            >
              {(close) => (
                <OptionsForm
                  info={info}
                  seats={[]}
                  initial={options}
                  save={(chosen) =>
                    change({
                      conditions: conditions.map((each, index) => (index === number ? chosen : each)),
                    })
                  }
                  onDone={close}
                />
              )}
            </DialogButton>
          )}
          {early && number > 0 && number === conditions.length - 1 && (
            <button
              type="button"
              class="button"
              onClick={() => change({ conditions: conditions.slice(0, -1) })}
            >
              Drop
            </button>
          )}
        </div>
      ))}
      {early && conditions.length < MOST_CONDITIONS && (
        <div class="row">
          {contrast(
            "announce_end",
            conditions.length > 1 ? "Add a condition" : "Compare a known end with an unknown one",
          )}
          {conditions.every((each) => !each.pledges === !conditions[0]?.pledges) &&
            contrast("pledges", "Compare with and without pledges")}
        </div>
      )}
    </>
  );
}
