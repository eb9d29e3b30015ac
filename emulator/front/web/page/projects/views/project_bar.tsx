// The part of the top bar that is about projects, and the dialogs that it opens.
import { useSignal, useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Drawing } from "../../widgets/icon";
import { acceptDrops, dropDestination, isDragging } from "../exchange/dropping";
import { project } from "../library";
import { isSaving } from "../storage/saving";
import { saveFailure } from "../storage/troubles";
import { ICONS } from "./controls";
import { closeDialog, openDialog, showDialog } from "./dialogs";
import { ExamplesDialog } from "./examples_dialog";
import { FilePicker } from "./file_pickers";
import { FilesDialog } from "./files_dialog";
import { ProjectsDialog } from "./projects_dialog";
import { ShareDialog } from "./share_dialog";
import "./projects.css";

const SLOW_SAVE_MS = 500;

/** It is no live region, or it would be read out at every key.  A failure has a notice. */
function SaveState(): JSX.Element {
  // Most saves take only a moment, and words that changed at each key would flicker.
  const isSlow = useSignal(false);
  useSignalEffect(() => {
    isSlow.value = false;
    if (!isSaving.value) {
      return undefined;
    }

    const timer = setTimeout(() => {
      isSlow.value = true;
    }, SLOW_SAVE_MS);
    return () => clearTimeout(timer);
  });

  if (saveFailure.value) {
    return (
      <span class="save-state">
        <button type="button" class="quiet" onClick={() => showDialog("Projects")}>
          Not saved
        </button>
      </span>
    );
  }

  return (
    <span class="save-state" title="Every edit is saved in this browser">
      <span aria-busy={isSaving.value}>{isSlow.value ? "Saving…" : "Saved"}</span>
    </span>
  );
}

function DropSign(): JSX.Element | null {
  useLayoutEffect(() => acceptDrops(closeDialog), []);
  if (!isDragging.value) {
    return null;
  }

  const isAdded = dropDestination() === "open project";
  return (
    <div class="drop-sign">
      <strong>
        {isAdded ? `Drop files to add them to ${project.value.name}` : "Drop files to open them"}
      </strong>
      <span>A folder or a zip opens as a project of its own.</span>
    </div>
  );
}

export function ProjectBar(): JSX.Element {
  const { name } = project.value;
  useLayoutEffect(() => {
    document.title = `${name} – Hawk`;
  }, [name]);

  return (
    <>
      <button
        type="button"
        aria-label={`Projects: ${name}`}
        aria-haspopup="dialog"
        title="Your projects"
        onClick={() => showDialog("Projects")}
      >
        <span id="project-name">{name}</span>
        <Drawing path={ICONS.choose} />
      </button>
      <SaveState />
      <button type="button" class="quiet" onClick={() => showDialog("Examples")}>
        Examples
      </button>
      <button type="button" class="quiet" onClick={() => showDialog("Share")}>
        Share
      </button>
      <FilePicker destination="new project" />
      <FilePicker destination="open project" />
      <DropSign />
      {openDialog.value === "Projects" && <ProjectsDialog />}
      {openDialog.value === "Examples" && <ExamplesDialog />}
      {openDialog.value === "Share" && <ShareDialog />}
      {openDialog.value === "Files" && <FilesDialog />}
    </>
  );
}
