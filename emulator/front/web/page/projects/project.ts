// The project that is open.  It is a value: each change makes a new one, and a new map of files.
import { signal } from "@preact/signals";
import { embedded } from "../embedded";
import { shownPath } from "../navigation";

export interface RunSettings {
  rows: number;
  columns: number;
  /** Instructions a second, or 0 for no limit. */
  speed: number;
  isChecked: boolean;
  /** The file of the project that the stream device reads, or "" for `inputText`. */
  inputPath: string;
  inputText: string;
}

export interface Project {
  id: string;
  name: string;
  files: ReadonlyMap<string, string>;
  settings: RunSettings;
}

export const USUAL_SETTINGS: RunSettings = {
  rows: 24,
  columns: 80,
  speed: 0,
  isChecked: true,
  inputPath: "",
  inputText: "",
};

export const project = signal<Project>({
  id: "",
  name: "",
  files: new Map(),
  settings: USUAL_SETTINGS,
});

export function setFileText(path: string, text: string): void {
  const files = new Map(project.peek().files).set(path, text);
  project.value = { ...project.peek(), files };
}

export function changeSettings(changes: Partial<RunSettings>): void {
  project.value = { ...project.peek(), settings: { ...project.peek().settings, ...changes } };
}

export async function openFirstProject(): Promise<void> {
  setFileText("hello.a", embedded.programs["examples/hello.a"] ?? "");
  shownPath.value = "hello.a";
}
