// Giving the user's work back as files.
import type { Project } from "../model";
import { baseName, folderName } from "../names";
import { checkFolders } from "./folder_check";
import { packZip } from "./zips";

export function download(name: string, contents: Blob): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(contents);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** With a type of text, a browser may add ".txt" to the name. */
export function downloadFile(path: string, text: string): void {
  download(baseName(path), new Blob([text], { type: "application/octet-stream" }));
}

/** One zip, with a folder for each project. */
export async function downloadProjects(projects: readonly Project[]): Promise<void> {
  const files = new Map<string, string>();
  const taken = new Set<string>();
  let folder = "";
  for (const project of projects) {
    folder = folderName(project.name);
    for (let number = 2; taken.has(folder.toLowerCase()); number++) {
      folder = `${folderName(project.name)}-${number}`;
    }
    taken.add(folder.toLowerCase());

    for (const [path, text] of project.files) {
      files.set(`${folder}/${path}`, text);
    }
  }
  download(`${projects.length === 1 ? folder : "hawk-projects"}.zip`, await packZip(files));
  await checkFolders(projects);
}
