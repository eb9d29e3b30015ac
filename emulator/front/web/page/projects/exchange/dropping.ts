// Files, folders and zips that are dropped anywhere on the page.
import { signal } from "@preact/signals";
import { HELLO } from "../examples";
import { project } from "../library";
import { fingerprint, isUntouched, USUAL_SETTINGS } from "../model";
import { type DroppedItem, droppedFolder, filesUnder } from "./dropped_folders";
import { type Destination, importFiles, reportFailure } from "./importing";
import { checkFileCount } from "./limits";
import type { ChosenFile } from "./reading";

export const isDragging = signal(false);

/** Nobody means to add to the program that a first visit opens: there would be two MAINs. */
export function dropDestination(): Destination {
  const open = project.peek();
  const isHello = open.origin === fingerprint(HELLO.files, USUAL_SETTINGS) && isUntouched(open);
  return isHello ? "new project" : "open project";
}

async function takeDrop(transfer: DataTransfer): Promise<void> {
  // The browser empties the list at the first wait.
  const chosen: ChosenFile[] = [];
  const folders: Promise<DroppedItem>[] = [];
  for (const item of transfer.items) {
    const entry = item.webkitGetAsEntry();
    const file = item.getAsFile();
    if (entry?.isDirectory) {
      folders.push(droppedFolder(item, entry));
    } else if (file) {
      chosen.push({ path: file.name, contents: file });
    }
  }

  try {
    for (const folder of folders) {
      checkFileCount(chosen.push(...(await filesUnder(await folder))));
    }
  } catch (error) {
    reportFailure("The folder", error);
    return;
  }
  await importFiles(chosen, dropDestination());
}

/** Returns a function that stops it.  The editor is not given a file, which it would paste. */
export function acceptDrops(onDrop: () => void): () => void {
  const take = (event: DragEvent): void => {
    if (!event.dataTransfer?.types.includes("Files")) {
      return;
    }

    event.preventDefault();
    event.stopPropagation();
    isDragging.value = event.type === "dragover";
    if (event.type === "drop") {
      onDrop();
      void takeDrop(event.dataTransfer);
    }
  };

  const stop = new AbortController();
  for (const type of ["dragover", "dragleave", "drop"] as const) {
    addEventListener(type, take, { capture: true, signal: stop.signal });
  }
  return () => stop.abort();
}
