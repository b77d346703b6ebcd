import { Check, CloudOff, ListChecks, Redo2, TriangleAlert, Undo2 } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { type Edits, useEditing } from "../../../sdk/workshop/editing";
import { DialogButton } from "../../../ui/parts/Dialog";
import { ChangeList } from "../../../ui/room/Rulebook";
import { counted } from "../../../ui/words";
import type { DraftKeeper } from "./keeper";
import { rowName } from "./rows";

interface StatusBarProps {
  keeper: DraftKeeper;
  goTo: (key: string, focuses?: boolean) => void;
  /** A fault that shows on the board in sight is mended there, whichever sheet it belongs to. */
  filedUnder: (key: string) => string;
}

function FaultList({ goTo, filedUnder }: Omit<StatusBarProps, "keeper">) {
  const { sheets, draft, faults } = useEditing();
  const placeOf = (key: string) => {
    const [name, second, third] = key.split("/");
    const sheet = sheets.find((each) => each.name === name);
    if (!sheet) return "The whole game";
    const row = sheet.shape === "rows" && second && rowName(draft, sheet, `${name}/${second}`);
    const field = sheet.fields.find((each) => each.name === (row ? third : second));
    return [sheet.title, row, field?.label].filter(Boolean).join(" › ");
  };
  return (
    <>
      <p>Your edits are kept. They can be tested, played and printed once these are mended.</p>
      {faults.map(({ key, text }) => (
        <button
          key={key + text}
          type="button"
          class="button fault-link"
          onClick={() => goTo(filedUnder(key))}
        >
          <strong>{placeOf(filedUnder(key))}</strong> <span>{text}</span>
        </button>
      ))}
    </>
  );
}

function Saving({ keeper: { trouble, isSaved } }: { keeper: DraftKeeper }) {
  if (!trouble)
    return isSaved ? (
      <>
        <Check aria-hidden /> Saved
      </>
    ) : (
      "Saving…"
    );
  const kept = isSaved ? "" : "Your edits are kept on this device.";
  return (
    <span class="problem-text">
      <CloudOff aria-hidden /> {trouble.isPassing ? "Offline." : trouble.text} {kept}
    </span>
  );
}

export function StatusBar({ keeper, goTo, filedUnder }: StatusBarProps) {
  const { faults } = useEditing();
  const changes = keeper.state?.changes ?? [];
  const travel = (step: () => Edits | undefined) => {
    const [key] = Object.keys(step() ?? {});
    if (key) goTo(key, false);
  };
  useEffect(() => {
    const press = ({ key, ctrlKey, metaKey, shiftKey, target }: KeyboardEvent) => {
      const isTyping = (target as Element).matches("input[type=text], input[inputmode], textarea, dialog *");
      if (key.toLowerCase() === "z" && (ctrlKey || metaKey) && !isTyping)
        travel(shiftKey ? keeper.redo : keeper.undo);
    };
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  });
  return (
    <footer class="status-bar">
      <button
        type="button"
        class="button"
        aria-label="Undo"
        data-repeats
        disabled={!keeper.canUndo}
        onClick={() => travel(keeper.undo)}
      >
        <Undo2 aria-hidden /> <span class="roomy">Undo</span>
      </button>
      <button
        type="button"
        class="button"
        aria-label="Redo"
        data-repeats
        disabled={!keeper.canRedo}
        onClick={() => travel(keeper.redo)}
      >
        <Redo2 aria-hidden /> <span class="roomy">Redo</span>
      </button>
      <p class="grow saving" role="status">
        <Saving keeper={keeper} />
      </p>
      {faults.length ? (
        <DialogButton
          key="faults"
          title="Faults"
          class="button has-faults"
          label={
            <>
              <TriangleAlert aria-hidden /> {counted(faults.length, "fault")}
            </>
          }
        >
          {(close) => (
            <FaultList
              filedUnder={filedUnder}
              goTo={(key) => {
                close();
                goTo(key);
              }}
            />
          )}
        </DialogButton>
      ) : (
        <DialogButton
          key="changes"
          title="How it differs from the game as written"
          label={
            <>
              <ListChecks aria-hidden /> {changes.length ? counted(changes.length, "change") : "No changes"}
            </>
          }
        >
          <ChangeList changes={changes} otherwise="It is the game as written, so far." />
        </DialogButton>
      )}
    </footer>
  );
}
