// What a project is.  It is a value: each change makes a new one, and a new map of files.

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

export type FileTexts = ReadonlyMap<string, string>;

/** Times are milliseconds since 1970. */
export interface DeletedFile {
  path: string;
  text: string;
  deletedAt: number;
}

export interface Project {
  id: string;
  name: string;
  files: FileTexts;
  settings: RunSettings;
  /** Each by an id of its own.  A file that another replaced is here too. */
  deletedFiles: ReadonlyMap<string, DeletedFile>;
  /** The fingerprint of the example or link that it began as, or else "". */
  origin: string;
  changedAt: number;
  /** 0 unless it has been deleted. */
  deletedAt: number;
}

export const USUAL_SETTINGS: RunSettings = {
  rows: 24,
  columns: 80,
  speed: 0,
  isChecked: true,
  inputPath: "",
  inputText: "",
};

export function newId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(10));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export function newProject(name: string, files: FileTexts, settings: RunSettings): Project {
  return {
    id: newId(),
    name,
    files,
    settings,
    deletedFiles: new Map(),
    origin: "",
    changedAt: Date.now(),
    deletedAt: 0,
  };
}

/** Two FNV-style hashes of all that decides what a run does.  It is stored, so it must not change. */
export function fingerprint(files: FileTexts, settings: RunSettings): string {
  const { rows, columns, isChecked, inputPath, inputText } = settings;
  const sorted = [...files.keys()].sort().map((path) => [path, files.get(path)]);
  const text = JSON.stringify([sorted, rows, columns, isChecked, inputPath, inputText]);

  let one = 0x811c9dc5;
  let other = text.length;
  for (let index = 0; index < text.length; index++) {
    const unit = text.charCodeAt(index);
    one = Math.imul(one ^ unit, 0x01000193);
    other = Math.imul(other ^ unit ^ (other >>> 15), 0x5bd1e995);
  }
  return `${(one >>> 0).toString(16)}-${(other >>> 0).toString(16)}`;
}

/** It came from an example or a link, and is still just as it came. */
export function isUntouched({ files, settings, origin }: Project): boolean {
  return origin !== "" && origin === fingerprint(files, settings);
}
