import "@fontsource-variable/figtree";
import "@fontsource-variable/fraunces";
import "./shell/base.css";
import { render } from "preact";
import { App } from "./shell/App";

const root = document.getElementById("app");
if (root) render(<App />, root);
