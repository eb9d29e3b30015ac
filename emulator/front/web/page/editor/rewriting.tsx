// Renaming and formatting.  The core finds the edits, or says why it will not.
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { announce, notify } from "../notices";
import { askAssembler, projectFiles } from "./assembler";
import { askAtCursor } from "./cursor_questions";
import { applyEdits, showing, view } from "./documents";
import type { Edit } from "./places";
import { closePopup, showDialog, showNote } from "./popup";
import { clipped, counted } from "./words";

interface Renaming {
  oldName: string | null;
  refusal: string | null;
  /** Of the places.  One edit may hold many. */
  count: number;
  edits: Edit[];
}

/** A change to files that are out of sight has a notice, until the next edit. */
function renameEverywhere({ edits, count }: Renaming, what: string): void {
  const paths = new Set(edits.map((edit) => edit.range.path));
  const undo = applyEdits(edits);
  if (paths.size === 1) {
    showNote(`Renamed ${what} in ${counted(count, "place")}.`);
    return;
  }

  const dismiss = notify(`Renamed ${what} in ${counted(count, "place")}, in ${paths.size} files.`, {
    label: "Undo",
    run: undo,
  });

  const after = projectFiles.peek();
  const stop = projectFiles.subscribe((files) => {
    if (files !== after) {
      dismiss();
      stop();
    }
  });
}

function RenameForm({ oldName }: { oldName: string }): JSX.Element {
  const refusal = useSignal("");

  const submit = async (form: HTMLFormElement): Promise<void> => {
    const newName = String(new FormData(form).get("name")).trim();
    const answer = await askAtCursor<Renaming>("nameRenaming", { newName });
    if (!answer || !form.isConnected) {
      return;
    }
    if (answer.refusal && newName !== oldName) {
      refusal.value = clipped(answer.refusal);
      return;
    }

    view.focus();
    closePopup();
    if (newName !== oldName) {
      renameEverywhere(answer, clipped(`${oldName} to ${newName}`, 200));
    }
  };

  return (
    <form
      class="rename"
      onSubmit={(event) => {
        event.preventDefault();
        void submit(event.currentTarget);
      }}
    >
      <label>
        New name
        <input name="name" defaultValue={oldName} autocomplete="off" spellcheck={false} required />
      </label>
      <button type="submit" class="primary">
        Rename
      </button>
      <p role="alert">{refusal.value}</p>
    </form>
  );
}

export async function rename(): Promise<void> {
  const answer = await askAtCursor<Renaming>("nameRenaming");
  if (!answer) {
    return;
  }

  if (answer.oldName === null) {
    showNote("There is no name here to rename.");
  } else if (answer.refusal) {
    showNote(answer.refusal);
  } else {
    showDialog("Rename", <RenameForm oldName={answer.oldName} />);
  }
}

export async function format(): Promise<void> {
  const shown = showing.peek();
  const answer = await askAssembler<{ edits?: Edit[]; refusal?: string }>(
    "sourceFormat",
    { path: shown.path },
    () => shown === showing.peek(),
  );
  if (!answer) {
    return;
  }

  if (!answer.edits) {
    showNote(`This file cannot be formatted: ${answer.refusal}.`);
  } else if (answer.edits.length === 0) {
    showNote("This file is already in neat columns.");
  } else {
    applyEdits(answer.edits);
    announce("Formatted.");
  }
}
