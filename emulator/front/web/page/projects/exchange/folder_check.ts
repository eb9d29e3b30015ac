// A project may run here and not once it is downloaded, so a download says when that is so.
import { signal } from "@preact/signals";
import { CoreWorker } from "../../core_worker";
import { shownPath } from "../../navigation";
import { notify } from "../../notices";
import type { Project } from "../model";
import { listed } from "../names";

interface FolderAnswer {
  error?: string;
  leftOut?: string[];
}

/** For a dialog, which hides the notices.  It is about those files only. */
export const folderWarning = signal<{ files: Project["files"]; text: string } | undefined>(
  undefined,
);

const core = new CoreWorker("The check of the download");

function warningOf(name: string, error: string, leftOut: readonly string[]): string {
  const start = `The folder of “${name}” will not build with hawk run, and may score nothing.`;
  if (leftOut.length === 0) {
    return `${start} The error is: ${error}`;
  }
  const them = leftOut.length === 1 ? "it" : "them";
  return (
    `${start} This page leaves out ${listed(leftOut)}, but the zip has ${them}. ` +
    `Delete or mend ${them}, and download again. The error is: ${error}`
  );
}

export async function checkFolders(projects: readonly Project[]): Promise<void> {
  core.replace();
  for (const { name, files } of projects) {
    const paths = [...new Set([shownPath.peek(), ...files.keys()])].filter((path) =>
      files.has(path),
    );
    core.setFiles(files);
    const { error, leftOut = [] } = await core.ask<FolderAnswer>("checkFolder", { paths });
    if (error !== undefined) {
      const text = warningOf(name, error, leftOut);
      folderWarning.value = { files, text };
      notify(text);
    }
  }
  core.replace();
}
