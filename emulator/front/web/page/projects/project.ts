// The project that is open, as the rest of the page uses it.
import { HELLO, openExample } from "./examples";

export { changeSettings, setFileText } from "./files";
export { openNewProject, project } from "./library";
export { type Project, type RunSettings, USUAL_SETTINGS } from "./model";

export async function openFirstProject(): Promise<void> {
  openExample(HELLO);
}
