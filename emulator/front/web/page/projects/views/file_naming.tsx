// Asking for the name of a new file, or for a file's new name.
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { reveal } from "../../navigation";
import { createFile, renameFile } from "../files";
import { project } from "../library";
import { clashFault, freePath, pathFault } from "../names";
import { NameDialog } from "./controls";

/** The file that is being named, which is "" for a new one. */
const namedPath = signal<string | undefined>(undefined);

export function askForNewFile(): void {
  namedPath.value = "";
}

export function askToRename(path: string): void {
  namedPath.value = path;
}

function close(): void {
  namedPath.value = undefined;
}

function startFile(path: string): void {
  createFile(path);

  // The dialog gives the focus back as it closes, and the editor must take it after that.
  setTimeout(() => reveal({ path, line: 1 }, true));
}

export function FileNaming(): JSX.Element | null {
  const path = namedPath.value;
  if (path === undefined) {
    return null;
  }

  const faultOf = (name: string): string | undefined => {
    const others = [...project.peek().files.keys()].filter((other) => other !== path);
    return pathFault(name) ?? clashFault(name, others);
  };
  const shared = {
    hint: "A source ends in .a, a header in .h, and tests in .spec.",
    faultOf,
    onClose: close,
  };

  if (path === "") {
    const name = freePath("untitled.a", project.peek().files);
    return <NameDialog {...shared} title="New file" verb="Create" name={name} onName={startFile} />;
  }

  const rename = (name: string): void => renameFile(path, name);
  return <NameDialog {...shared} title="Rename file" verb="Rename" name={path} onName={rename} />;
}
