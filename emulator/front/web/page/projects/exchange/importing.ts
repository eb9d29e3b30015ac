// Where the files that come in go.  A zip or a folder is always a project of its own.
import { WorkerReplaced } from "../../core_worker";
import { shownPath } from "../../navigation";
import { announce, notify } from "../../notices";
import { addFiles, restoreFile } from "../files";
import { openId, openNewProject, openProject, project } from "../library";
import { clashFault, counted, orderedPaths, quoted } from "../names";
import { Refusal } from "./limits";
import { type ChosenFile, type Reading, readFiles, readZip } from "./reading";

export type Destination = "new project" | "open project";

const MOST_CAUSES = 4;

function withoutSuffix(path: string): string {
  return path.replace(/\.[^.]*$/, "");
}

function causes(leftOut: readonly string[]): string {
  const more = leftOut.length > MOST_CAUSES ? [`and ${leftOut.length - MOST_CAUSES} more`] : [];
  return [...leftOut.slice(0, MOST_CAUSES), ...more].join("; ");
}

function addToOpenProject({ files, leftOut }: Reading): void {
  const present = project.peek().files;
  const added = new Map<string, string>();
  for (const [path, text] of files) {
    const fault = present.has(path) ? undefined : clashFault(path, present.keys());
    if (fault) {
      leftOut.push(`${quoted(path)}: ${fault}`);
    } else {
      added.set(path, text);
    }
  }

  const id = openId.peek();
  const replaced = addFiles(added);
  shownPath.value = orderedPaths(added)[0] ?? shownPath.peek();
  announce(`Added ${counted(added.size, "file")}.`);
  if (replaced.length === 0) {
    return;
  }

  const first = project.peek().deletedFiles.get(replaced[0] ?? "")?.path ?? "";
  const what = replaced.length === 1 ? quoted(first) : counted(replaced.length, "file");
  const undo = (): void => {
    openProject(id);
    replaced.forEach(restoreFile);
  };
  notify(`Replaced ${what}. What was there is kept under Files.`, { label: "Undo", run: undo });
}

function place(reading: Reading, destination: Destination, name: string): void {
  const { files, folder, leftOut } = reading;
  if (files.size === 0) {
    notify(`Nothing was opened. ${causes(leftOut) || `${quoted(name)} has no files to open`}.`);
    return;
  }

  if (destination === "open project" && folder === "") {
    addToOpenProject(reading);
  } else {
    openNewProject(folder || withoutSuffix(name), files);
    announce(`Opened ${project.peek().name}, with ${counted(files.size, "file")}.`);
  }

  if (leftOut.length > 0) {
    notify(`Left out ${causes(leftOut)}.`);
  }
}

export function reportFailure(what: string, error: unknown): void {
  if (error instanceof Refusal) {
    notify(`${what} could not be opened: ${error.message}.`);
  } else if (error instanceof DOMException) {
    notify(`${what} could not be read: ${error.message}`);
  } else if (!(error instanceof WorkerReplaced)) {
    throw error;
  }
}

export async function importFiles(
  chosen: readonly ChosenFile[],
  destination: Destination,
): Promise<void> {
  const isZip = ({ path }: ChosenFile): boolean => /^[^/]*\.zip$/i.test(path);
  const loose = chosen.filter((file) => !isZip(file));
  const [firstName] = orderedPaths(new Map(loose.map(({ path }) => [path, ""])));

  if (firstName !== undefined) {
    try {
      place(await readFiles(loose), destination, firstName);
    } catch (error) {
      reportFailure("The files", error);
    }
  }

  for (const { path, contents } of chosen.filter(isZip)) {
    try {
      place(await readZip(contents), "new project", path);
    } catch (error) {
      reportFailure(quoted(path), error);
    }
  }
}
