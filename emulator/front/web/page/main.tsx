import "./theme.css";
import { render } from "preact";
import { App } from "./app";
import { followLinks } from "./projects/exchange/links";
import { openFirstProject } from "./projects/project";

async function start(): Promise<void> {
  await openFirstProject();
  await followLinks();
  const root = document.getElementById("app");
  if (root) {
    root.replaceChildren();
    render(<App />, root);
  }
}

void start();
