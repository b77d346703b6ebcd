import "@fontsource-variable/figtree";
import "@fontsource-variable/fraunces";
import "../../ui/base.css";
import "./sheets.css";
import "./text.css";
import "./stationery.css";
import { render } from "preact";
import type { Printout } from "../../generated/server";
import { allTokens, recall } from "../../ui/browser/device";
import { messageOf, request } from "../../ui/browser/http";
import { planOf } from "./Booklet";
import { PAPERS, PrintPage } from "./PrintPage";

const LETTER_COUNTRIES = /-(US|CA|MX|PH|CL|CO)$/;

/** In a file made by `parley print`, there is no server to ask. */
const embedded = document.getElementById("printout");

async function fetchPrintout(): Promise<Printout> {
  if (embedded) return JSON.parse(embedded.textContent ?? "");
  const query = new URLSearchParams(location.search);
  const [code, game] = [query.get("table"), query.get("game")];
  if (code) return request(`/client/tables/${encodeURIComponent(code)}/printout`, { token: allTokens(code) });
  const variant = query.get("variant");
  if (variant) {
    const path = `/client/workshop/variants/${encodeURIComponent(variant)}/printout${location.search}`;
    return request(path, { token: recall("owner") ?? undefined });
  }
  if (game) return request(`/client/games/${encodeURIComponent(game)}/printout${location.search}`);
  throw new Error("To print a game, open its rulebook on the home page.");
}

function firstPaper(): string {
  const asked = embedded?.dataset.paper ?? new URLSearchParams(location.search).get("paper") ?? "";
  if (Object.hasOwn(PAPERS, asked)) return asked;
  return LETTER_COUNTRIES.test(navigator.language) ? "letter" : "a4";
}

async function show(root: HTMLElement): Promise<void> {
  try {
    const fonts: Promise<FontFace>[] = [];
    document.fonts.forEach((font) => void fonts.push(font.load()));
    const [printout] = await Promise.all([fetchPrintout(), Promise.allSettled(fonts)]);
    document.title = `${printout.about.title}: print and play`;
    render(<PrintPage first={planOf(printout)} firstPaper={firstPaper()} served={!embedded} />, root);
  } catch (error) {
    render(
      <main class="page">
        <h1>Nothing to print</h1>
        <p role="alert">{messageOf(error)}</p>
      </main>,
      root,
    );
  }
}

const root = document.getElementById("print");
if (root) void show(root);
