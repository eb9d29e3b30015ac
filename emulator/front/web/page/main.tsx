import "./theme.css";
import { render } from "preact";
import { App } from "./app";
import { keepBreakpoints } from "./editor/kept_breakpoints";
import { followLinks } from "./projects/exchange/links";
import { openFirstProject } from "./projects/project";

async function start(): Promise<void> {
  await openFirstProject();
  await followLinks();
  keepBreakpoints();
  const root = document.getElementById("app");
  if (root) {
    root.replaceChildren();
    render(<App />, root);
  }
}

void start();
