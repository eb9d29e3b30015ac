// A project's files as the core's host sees them: a folder called ".", with nothing outside it.
import type { Files } from "./messages";

const TOP = ".";

/** The path without dots, or undefined if it leads out of the project. */
function plainPath(path: string): string | undefined {
  if (path.startsWith("/")) {
    return undefined;
  }

  const names: string[] = [];
  for (const name of path.split("/")) {
    if (name === "..") {
      if (names.pop() === undefined) {
        return undefined;
      }
    } else if (name !== "" && name !== ".") {
      names.push(name);
    }
  }
  return names.join("/") || TOP;
}

export class ProjectFolder {
  files: Files = new Map();

  read(path: string): string | Uint8Array | undefined {
    const plain = plainPath(path);
    return plain === undefined ? undefined : this.files.get(plain);
  }

  /** The files and folders in a folder, or undefined if it is no folder. */
  list(path: string): string[] | undefined {
    const plain = plainPath(path);
    if (plain === undefined) {
      return undefined;
    }

    const prefix = plain === TOP ? "" : `${plain}/`;
    const names = new Set<string>();
    for (const file of this.files.keys()) {
      if (file.startsWith(prefix)) {
        names.add(file.slice(prefix.length).replace(/\/.*/s, ""));
      }
    }
    return names.size > 0 || plain === TOP ? [...names] : undefined;
  }

  realPath(path: string): string | undefined {
    const exists = this.read(path) !== undefined || this.list(path) !== undefined;
    return exists ? plainPath(path) : undefined;
  }
}
