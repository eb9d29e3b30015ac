// Changes to the open project's files.  No text is thrown away: it joins the deleted files.
import { batch } from "@preact/signals";
import { shownPath } from "../navigation";
import { changeProject, project, showSomeFile } from "./library";
import { type FileTexts, newId, type RunSettings } from "./model";
import { freePath } from "./names";

export function setFileText(path: string, text: string): void {
  changeProject({ files: new Map(project.peek().files).set(path, text) });
}

export function changeSettings(changes: Partial<RunSettings>): void {
  changeProject({ settings: { ...project.peek().settings, ...changes } });
}

export function createFile(path: string, text = ""): void {
  batch(() => {
    setFileText(path, text);
    shownPath.value = path;
  });
}

export function renameFile(path: string, newPath: string): void {
  const files = new Map(project.peek().files);
  const text = files.get(path);
  if (text === undefined) {
    return;
  }

  files.delete(path);
  files.set(newPath, text);
  batch(() => {
    changeProject({ files });
    if (project.peek().settings.inputPath === path) {
      changeSettings({ inputPath: newPath });
    }
    if (shownPath.peek() === path) {
      shownPath.value = newPath;
    }
  });
}

/** Returns its id among the deleted files. */
export function deleteFile(path: string): string {
  const id = newId();
  const files = new Map(project.peek().files);
  const text = files.get(path);
  if (text === undefined) {
    return id;
  }

  files.delete(path);
  const deletedFiles = new Map(project.peek().deletedFiles);
  deletedFiles.set(id, { path, text, deletedAt: Date.now() });
  batch(() => {
    changeProject({ files, deletedFiles });
    showSomeFile();
  });
  return id;
}

export function eraseDeletedFile(id: string): void {
  const deletedFiles = new Map(project.peek().deletedFiles);
  deletedFiles.delete(id);
  changeProject({ deletedFiles });
}

/** Returns the ids, among the deleted files, of those that had the same paths and other texts. */
export function addFiles(added: FileTexts): string[] {
  return batch(() => {
    const shown = shownPath.peek();
    const replaced = [...project.peek().files]
      .filter(([path, text]) => added.has(path) && added.get(path) !== text)
      .map(([path]) => deleteFile(path));

    changeProject({ files: new Map([...project.peek().files, ...added]) });
    shownPath.value = shown;
    return replaced;
  });
}

/** It changes places with any file that now has its path. */
export function restoreFile(id: string): void {
  const { files, deletedFiles } = project.peek();
  const file = deletedFiles.get(id);
  if (!file) {
    return;
  }

  const path = files.has(file.path) ? file.path : freePath(file.path, files);
  batch(() => {
    eraseDeletedFile(id);
    addFiles(new Map([[path, file.text]]));
    shownPath.value = path;
  });
}
