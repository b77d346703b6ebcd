import "./editor.css";
import "./card-sheet.css";
import "./painter.css";
import { TriangleAlert } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import type { Forms, SheetForm } from "../../../generated/workshop";
import { EditingContext, type GameEditor, isWithin } from "../../../sdk/workshop/editing";
import { useFetched, useLoaded } from "../../../ui/browser/http";
import { served } from "../../../ui/browser/root";
import { editionOption, useGameInfo } from "../../../ui/room/catalog";
import type { OwnTabProps } from "../tab";
import { editsTo } from "./keeper";
import { Sheet } from "./Sheet";
import { StatusBar } from "./StatusBar";

const editors = import.meta.glob<GameEditor>("../../../games/*/Editor.tsx", { import: "default" });

async function editorOf(game: string): Promise<GameEditor> {
  return (await editors[`../../../games/${game}/Editor.tsx`]?.()) ?? {};
}

function reveal(key: string, focuses: boolean): void {
  const tabs = document.querySelector(".sheet-tabs");
  const tab = tabs?.querySelector<HTMLElement>("[aria-pressed=true]");
  if (tabs && tab) tabs.scrollLeft = tab.offsetLeft - (tabs.clientWidth - tab.offsetWidth) / 2;
  const found = document.querySelector(`.edited-sheet [data-key="${CSS.escape(key)}"]`);
  const box = found?.querySelector<HTMLInputElement>("input, select, textarea");
  found?.scrollIntoView({ block: "nearest" });
  if (!focuses || !box) return;
  box.focus();
  if (box.type === "text") box.select();
}

export function ChangeTab({ variant, ownerKey, path, rest, keeper }: OwnTabProps) {
  const info = useGameInfo(variant.game);
  const forms = useFetched<Forms>(`/client/workshop/games/${variant.game}/forms`, ownerKey);
  // Without the game's own editor, the plain forms still do everything.
  const editor = useLoaded(() => editorOf(variant.game).catch((): GameEditor => ({})), [variant.game]).value;
  const [at, setAt] = useState({ key: rest.map(decodeURIComponent).join("/"), focuses: false });
  const isShown = Boolean(forms.value && editor && keeper.state);
  useEffect(() => reveal(at.key, at.focuses), [at, isShown]);
  if (!forms.value || !editor || !keeper.state)
    return <p role="status">{forms.error ?? keeper.trouble?.text}</p>;

  const { sheets, usual } = forms.value;
  const { draft, edit } = keeper;
  const { faults, rule_lines } = keeper.state;
  const goTo = (key: string, focuses = true) => {
    if (key) setAt({ key, focuses });
    // The address follows, so that a reload comes back to the same card.
    const place = key.split("/").slice(0, 2).map(encodeURIComponent).join("/");
    if (key) history.replaceState(null, "", served(`${path}/${place}`));
  };
  const paints = ({ name }: SheetForm, key: string) =>
    Boolean(editor[name]?.alsoPaints?.some((other) => isWithin(key, other)));
  const faultsIn = (each: SheetForm) =>
    faults.filter(({ key }) => isWithin(key, each.name) || paints(each, key)).length;
  const isChanged = ({ name }: SheetForm) => {
    const own = Object.fromEntries(Object.entries(usual).filter(([key]) => isWithin(key, name)));
    return Object.keys(editsTo(draft, own)).length > 0;
  };
  const option = info && editionOption(info);
  const edition = option && draft[`options/${option.name}`];
  // Another edition's sheets stay out of the way, unless they have something to show.
  const shown = sheets.filter(
    (each) => [null, edition].includes(each.edition) || faultsIn(each) || isChanged(each),
  );
  const sheet = shown.find(({ name }) => isWithin(at.key, name)) ?? shown[0];
  const titleOf = (each: SheetForm) =>
    each.edition && each.edition !== edition ? `${option?.choices[each.edition]}: ${each.title}` : each.title;
  return (
    <EditingContext.Provider value={{ sheets, draft, usual, faults, ruleLines: rule_lines, edit }}>
      {shown.length > 1 && (
        <nav class="sheet-tabs" aria-label="Parts of the game">
          {shown.map((each) => (
            <button
              key={each.name}
              type="button"
              aria-pressed={each === sheet}
              onClick={() => goTo(each.name, false)}
            >
              {titleOf(each)}
              {faultsIn(each) ? (
                <TriangleAlert class="problem-text" role="img" aria-label="has a fault" />
              ) : (
                isChanged(each) && <span class="dot" role="img" aria-label="changed" />
              )}
            </button>
          ))}
        </nav>
      )}
      {sheet?.edition && sheet.edition !== edition && (
        <p class="notice warning">
          This part is not in play unless the edition is {option?.choices[sheet.edition]}. The edition is
          among the options.
        </p>
      )}
      {sheet && (
        <Sheet key={sheet.name} sheet={sheet} editor={editor[sheet.name] ?? {}} place={at.key} goTo={goTo} />
      )}
      <StatusBar
        keeper={keeper}
        goTo={goTo}
        filedUnder={(key) => (sheet && paints(sheet, key) ? sheet.name : key)}
      />
    </EditingContext.Provider>
  );
}
