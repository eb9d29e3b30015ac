// The part of the top bar that is about projects, and the dialogs that it opens.
import type { JSX } from "preact";
import { project } from "../library";
import { openDialog, showDialog } from "./dialogs";
import { ExamplesDialog } from "./examples_dialog";
import { FilePicker } from "./file_pickers";
import { FilesDialog } from "./files_dialog";
import "./projects.css";

export function ProjectBar(): JSX.Element {
  return (
    <>
      <span id="project-name">{project.value.name}</span>
      <span class="save-state" />
      <button type="button" class="quiet" onClick={() => showDialog("Examples")}>
        Examples
      </button>
      <FilePicker destination="new project" />
      <FilePicker destination="open project" />
      {openDialog.value === "Examples" && <ExamplesDialog />}
      {openDialog.value === "Files" && <FilesDialog />}
    </>
  );
}
