// All the user's projects, and which one is open.  storage/saving.ts follows each change.
import { batch, computed, signal } from "@preact/signals";
import { shownPath } from "../navigation";
import {
  type FileTexts,
  fingerprint,
  isUntouched,
  newProject,
  type Project,
  type RunSettings,
  USUAL_SETTINGS,
} from "./model";
import { MAX_NAME_LENGTH, orderedPaths, tidyProjectName } from "./names";

const NO_PROJECT: Project = { ...newProject("", new Map(), USUAL_SETTINGS), id: "" };

/** By id.  The deleted ones are here too. */
export const projects = signal<ReadonlyMap<string, Project>>(new Map());
export const openId = signal("");
export const project = computed(() => projects.value.get(openId.value) ?? NO_PROJECT);

/** Those that have not been deleted, with the one that was changed last first. */
export function livingProjects(): Project[] {
  return [...projects.value.values()]
    .filter((each) => each.deletedAt === 0)
    .sort((one, other) => other.changedAt - one.changedAt);
}

export function putProject(value: Project): void {
  projects.value = new Map(projects.peek()).set(value.id, value);
}

export function forgetProject(id: string): void {
  const rest = new Map(projects.peek());
  rest.delete(id);
  projects.value = rest;
}

/** To change a project that another tab has deleted brings it back. */
export function changeProject(changes: Partial<Project>, id = openId.peek()): void {
  const before = projects.peek().get(id);
  if (before) {
    putProject({ ...before, changedAt: Date.now(), deletedAt: 0, ...changes });
  }
}

/** Shows the main file, if the one on view has gone. */
export function showSomeFile(): void {
  const { files } = project.peek();
  if (!files.has(shownPath.peek()) && !shownPath.peek().startsWith("<hawk>/")) {
    shownPath.value = orderedPaths(files)[0] ?? "";
  }
}

export function openProject(id: string, path = ""): void {
  if (!projects.peek().has(id)) {
    return;
  }

  batch(() => {
    openId.value = id;
    shownPath.value = path;
    showSomeFile();
  });
}

/** The name itself if no project has it, or else one such as "Life 2". */
export function freeProjectName(wanted: string): string {
  const taken = new Set(livingProjects().map((each) => each.name));
  const name = tidyProjectName(wanted);
  let free = name;
  for (let number = 2; taken.has(free); number++) {
    free = `${name.slice(0, MAX_NAME_LENGTH - 5)} ${number}`;
  }
  return free;
}

export function openNewProject(
  name: string,
  files: FileTexts,
  settings: Partial<RunSettings> = {},
): void {
  const made = newProject(freeProjectName(name), files, { ...USUAL_SETTINGS, ...settings });
  batch(() => {
    putProject(made);
    openProject(made.id);
  });
}

/** The projects that began as an example or a link with these contents. */
export function copiesOf(files: FileTexts, settings: RunSettings): Project[] {
  const origin = fingerprint(files, settings);
  return livingProjects().filter((each) => each.origin === origin);
}

/** Opens an example or a link just as it came.  A copy that is still like that will do. */
export function openUntouchedCopy(name: string, files: FileTexts, settings: RunSettings): void {
  const copy = copiesOf(files, settings).find(isUntouched);
  if (copy) {
    openProject(copy.id);
    return;
  }

  batch(() => {
    openNewProject(name, files, settings);
    changeProject({ origin: fingerprint(files, settings) });
  });
}
