import "@fontsource-variable/figtree";
import "@fontsource-variable/fraunces";
import "./shell/base.css";
import { render } from "preact";
import { App } from "./shell/App";
import { guardTaps } from "./shell/taps";

const root = document.getElementById("app");
guardTaps();
if (root) render(<App />, root);
