import "@fontsource-variable/figtree";
import "@fontsource-variable/fraunces";
import "../ui/base.css";
import { render } from "preact";
import { guardSheets } from "../ui/browser/sheets";
import { guardTaps } from "../ui/browser/taps";
import { App } from "./App";

const root = document.getElementById("app");
guardTaps();
guardSheets();
if (root) render(<App />, root);
