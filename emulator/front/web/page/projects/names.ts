// The names of files and projects.  A file's name must be safe to unpack on any system.
import type { FileTexts } from "./model";

export const MAX_NAME_LENGTH = 60;
const MAX_PATH_LENGTH = 200;

/** Control characters, halves of pairs, and marks that hide or turn round the text near them. */
const UNSEEN = /[\p{Cc}\p{Cs}\u200b\u200e\u200f\u2028-\u202e\u2066-\u2069\ufeff]/gu;
const RESERVED = /[<>:"|?*\\]/g;

/** For a message: short, and with nothing hidden. */
export function quoted(name: string): string {
  const shown = name.length > 80 ? `${name.slice(0, 80)}…` : name;
  return `“${shown.replace(UNSEEN, "\ufffd")}”`;
}

export function counted(count: number, noun: string): string {
  return count === 1 ? `1 ${noun}` : `${count} ${noun}s`;
}

/** Why no file can have this path, as a clause; or else undefined. */
export function pathFault(path: string): string | undefined {
  if (path === "") {
    return "a file needs a name";
  }
  if (path.length > MAX_PATH_LENGTH) {
    return `a name can have at most ${MAX_PATH_LENGTH} characters`;
  }
  if (path.search(UNSEEN) >= 0) {
    return "a name cannot have invisible characters";
  }
  if (path.search(RESERVED) >= 0) {
    return 'a name cannot have any of < > : " | ? * \\';
  }

  const names = path.split("/");
  if (path.startsWith("/") || names.includes("..")) {
    return "a name cannot lead out of the project";
  }
  if (names.some((name) => /^$|^[. ]|[. ]$/.test(name))) {
    return "a name cannot be empty, or start or end with a dot or a space";
  }
  return undefined;
}

/** Why it cannot be in one folder with the others.  Windows and macOS ignore a letter's case. */
export function clashFault(path: string, others: Iterable<string>): string | undefined {
  const lower = path.toLowerCase();
  for (const other of others) {
    const otherLower = other.toLowerCase();
    if (otherLower === lower) {
      return `there is already a file called ${quoted(other)}`;
    }
    if (otherLower.startsWith(`${lower}/`) || lower.startsWith(`${otherLower}/`)) {
      return `a file and a folder cannot share a name, as this and ${quoted(other)} would`;
    }
  }
  return undefined;
}

/** The path itself if it is free, or else one such as "main-2.a". */
export function freePath(path: string, files: FileTexts): string {
  let free = path;
  for (let number = 2; clashFault(free, files.keys()); number++) {
    free = path.replaceAll("/", "-").replace(/(\.[^.]*)?$/, `-${number}$1`);
  }
  return free;
}

export function baseName(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

export function tidyProjectName(name: string): string {
  return name.slice(0, MAX_NAME_LENGTH).replace(UNSEEN, " ").trim() || "Untitled";
}

export function folderName(projectName: string): string {
  const safe = projectName.replace(RESERVED, " ").replace(/[\s/()]+/g, "-");
  return safe.replace(/^[-.]+|[-.]+$/g, "") || "project";
}

function rank(path: string): number {
  if (path.includes("/")) {
    return 4;
  }
  const kind = [/^main\.a$/i, /\.a$/i, /\.h$/i].findIndex((pattern) => pattern.test(path));
  return kind < 0 ? 3 : kind;
}

/** The main source comes first, then the other sources, the headers, the rest and the folders. */
export function orderedPaths(files: FileTexts): string[] {
  return [...files.keys()].sort((one, other) => rank(one) - rank(other) || (one < other ? -1 : 1));
}

const MOST_LISTED = 5;

/** As in "a.a, b.a and 3 more". */
export function listed(paths: readonly string[]): string {
  const more = paths.length > MOST_LISTED ? [`${paths.length - MOST_LISTED} more`] : [];
  return new Intl.ListFormat("en-GB").format([...paths.slice(0, MOST_LISTED), ...more]);
}
