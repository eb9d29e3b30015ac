// The list of the user's projects, and the ways to make one more.
import { batch, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { announce } from "../../notices";
import { Dialog } from "../../widgets/dialog";
import { HELLO, openExample } from "../examples";
import { fragmentOf, openLink } from "../exchange/links";
import {
  changeProject,
  forgetProject,
  freeProjectName,
  livingProjects,
  openId,
  openNewProject,
  openProject,
  projects,
  putProject,
} from "../library";
import { newProject, type Project } from "../model";
import { counted, MAX_NAME_LENGTH, quoted, tidyProjectName } from "../names";
import { downloadAll, downloadUnreadable, saveFailure, unreadableText } from "../storage/troubles";
import { DeletedRow, IconButton, NameDialog, Rows, timeText, UndoBar } from "./controls";
import { closeDialog } from "./dialogs";
import { pickFiles } from "./file_pickers";

const FIRST_SOURCE = (HELLO.files.get("hello.a") ?? "").replace(/"hello\.a:.*"/, '"main.a"');

/** Some project is always open. */
function leaveProject(id: string): void {
  if (id !== openId.peek()) {
    return;
  }

  const [next] = livingProjects();
  if (next) {
    openProject(next.id);
  } else {
    openExample(HELLO);
  }
}

function deleteProject(id: string): void {
  batch(() => {
    changeProject({ deletedAt: Date.now() }, id);
    leaveProject(id);
  });
}

function eraseProject(id: string): void {
  batch(() => {
    leaveProject(id);
    forgetProject(id);
  });
}

function restoreProject({ id, name }: Project): void {
  changeProject({ name: freeProjectName(name), deletedAt: 0 }, id);
  announce(`Restored ${name}.`);
}

function duplicateProject({ name, files, settings }: Project): void {
  const copy = newProject(freeProjectName(name), files, settings);
  putProject(copy);
  announce(`Made a copy, called ${copy.name}.`);
}

function nameFault(name: string, id = ""): string | undefined {
  if (name === "" || name.length > MAX_NAME_LENGTH) {
    return `a name has from 1 to ${MAX_NAME_LENGTH} characters`;
  }
  if (livingProjects().some((other) => other.name === name && other.id !== id)) {
    return `there is already a project called ${quoted(name)}`;
  }
  return undefined;
}

type Question = "new" | "link" | Project;

function Asking({ about, onClose }: { about: Question; onClose: () => void }): JSX.Element {
  if (about === "new") {
    const create = (name: string): void => {
      closeDialog();
      openNewProject(name, new Map([["main.a", FIRST_SOURCE]]));
    };
    return (
      <NameDialog
        title="New project"
        verb="Create"
        name={freeProjectName("Untitled")}
        faultOf={nameFault}
        onName={create}
        onClose={onClose}
      />
    );
  }

  if (about === "link") {
    const open = (link: string): void => {
      closeDialog();
      void openLink(fragmentOf(link) ?? "");
    };
    return (
      <NameDialog
        title="Open a link"
        label="Link"
        verb="Open"
        name=""
        hint="Paste a link that was made with Share, on any copy of this page."
        faultOf={(link) => (fragmentOf(link) ? undefined : "it is not a link that Share made")}
        onName={open}
        onClose={onClose}
      />
    );
  }

  return (
    <NameDialog
      title="Rename project"
      verb="Rename"
      name={about.name}
      faultOf={(name) => nameFault(name, about.id)}
      onName={(name) => changeProject({ name: tidyProjectName(name) }, about.id)}
      onClose={onClose}
    />
  );
}

function DeletedProjects(): JSX.Element | null {
  const deleted = [...projects.value.values()]
    .filter((each) => each.deletedAt > 0)
    .sort((one, other) => other.deletedAt - one.deletedAt);
  if (deleted.length === 0) {
    return null;
  }

  const row = (each: Project): JSX.Element => (
    <DeletedRow
      name={each.name}
      deletedAt={each.deletedAt}
      onRestore={() => restoreProject(each)}
      onErase={() => eraseProject(each.id)}
    />
  );
  return (
    <>
      <h3 class="list-heading">Deleted</h3>
      <Rows label="Deleted projects" items={deleted} row={row} />
    </>
  );
}

export function ProjectsDialog(): JSX.Element {
  const question = useSignal<Question | undefined>(undefined);
  const lastDeletedId = useSignal("");
  const lastDeleted = projects.value.get(lastDeletedId.value);

  const ask = (about: Question | undefined): void => {
    question.value = about;
  };
  const open = (id: string): void => {
    closeDialog();
    if (id !== openId.peek()) {
      openProject(id);
    }
  };
  const remove = (id: string): void => {
    deleteProject(id);
    lastDeletedId.value = id;
  };

  const row = (each: Project): JSX.Element => (
    <>
      <button
        type="button"
        class="quiet item"
        aria-current={each.id === openId.value}
        onClick={() => open(each.id)}
      >
        <span class="item-name">{each.name}</span>{" "}
        <span class="item-note">
          {counted(each.files.size, "file")} · {timeText(each.changedAt)}
        </span>
      </button>
      <IconButton icon="rename" label={`Rename ${each.name}`} onClick={() => ask(each)} />
      <IconButton
        icon="copy"
        label={`Duplicate ${each.name}`}
        onClick={() => duplicateProject(each)}
      />
      <IconButton icon="delete" label={`Delete ${each.name}`} onClick={() => remove(each.id)} />
    </>
  );

  return (
    <Dialog title="Projects" onClose={closeDialog}>
      <p class={saveFailure.value ? "refusal" : "hint"}>
        {saveFailure.value ||
          "They are saved in this browser only, and go if its data is cleared. Download what matters."}
      </p>
      <div class="button-row">
        <button type="button" class="primary" onClick={() => ask("new")}>
          New project
        </button>
        <button type="button" onClick={() => pickFiles("new project")}>
          Open files or a zip…
        </button>
        <button type="button" onClick={() => ask("link")}>
          Open a link…
        </button>
        <button type="button" onClick={downloadAll}>
          Download all
        </button>
      </div>
      <Rows label="Projects" items={livingProjects()} row={row} />
      <DeletedProjects />
      {unreadableText.value && (
        <>
          <p class="hint">{unreadableText.value}</p>
          <button type="button" onClick={downloadUnreadable}>
            Download the data
          </button>
        </>
      )}
      <UndoBar
        name={lastDeleted?.deletedAt ? lastDeleted.name : undefined}
        onUndo={() => lastDeleted && restoreProject(lastDeleted)}
      />
      {question.value && <Asking about={question.value} onClose={() => ask(undefined)} />}
    </Dialog>
  );
}
