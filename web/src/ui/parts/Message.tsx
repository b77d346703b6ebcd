import type { ComponentChildren } from "preact";
import { Link } from "../browser/router";
import mark from "../mark.svg";

export function Logo() {
  return (
    <Link to="/" class="logo">
      <img src={mark} alt="" />
      <span>Parley</span>
    </Link>
  );
}

/** A page with one thing to say or ask. */
export function Message({ title, children }: { title: string; children?: ComponentChildren }) {
  return (
    <main class="message stack">
      <Logo />
      <h1>{title}</h1>
      {children}
    </main>
  );
}
