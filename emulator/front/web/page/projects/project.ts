// The project that is open, as the rest of the page uses it.  Every change to it is saved.
import { effect } from "@preact/signals";
import { shownPath } from "../navigation";
import { HELLO, openExample } from "./examples";
import { livingProjects, openId, openProject } from "./library";
import { recall, remember } from "./storage/memos";
import { loadProjects, startSaving } from "./storage/saving";

export { changeSettings, setFileText } from "./files";
export { openNewProject, project } from "./library";
export { type Project, type RunSettings, USUAL_SETTINGS } from "./model";

const PLACE_KEY = "hawk-place";

function rememberPlace(): void {
  remember(PLACE_KEY, `${openId.value}:${shownPath.value}`);
}

/** The one that was last used, or else the first example. */
export async function openFirstProject(): Promise<void> {
  await loadProjects();

  const [id, path] = recall(PLACE_KEY).split(":");
  const living = livingProjects();
  const last = living.find((each) => each.id === id) ?? living[0];
  if (last) {
    openProject(last.id, last.files.has(path ?? "") ? path : "");
  } else {
    openExample(HELLO);
  }

  startSaving();
  effect(rememberPlace);
  addEventListener("focus", rememberPlace);
}
