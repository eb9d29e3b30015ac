// One CodeMirror shows each file in turn.  A file keeps its own state, with its history of edits,
// and its own scroll position.  The project has the true texts: an edit here goes to it at once, and
// a change from elsewhere comes back as the smallest edit that will do.  Undo passes over that.

import { isolateHistory } from "@codemirror/commands";
import {
  type ChangeSpec,
  Compartment,
  EditorState,
  type Extension,
  type StateEffect,
  Text,
  Transaction,
  type TransactionSpec,
} from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { batch, effect, signal, untracked } from "@preact/signals";
import { breakpoints } from "../marks";
import { revealed, shownPath } from "../navigation";
import { notify } from "../notices";
import { type Project, project, setFileText } from "../projects/project";
import { builtInText } from "./assembler";
import { moveBreakpoints, renameBreakpoints } from "./breakpoints";
import { difference } from "./difference";
import { type JointEdit, jointEditOf, jointHistory, jointMark, nextInHistory } from "./joint_edits";
import {
  type Edit,
  filePath,
  isBuiltIn,
  nearestLine,
  offsetOf,
  offsetsOf,
  pointAt,
} from "./places";

interface OpenFile {
  state: EditorState;
  /** As the project has it, perhaps with a byte order mark and CR LF. */
  text: string;
  scroll?: StateEffect<unknown>;
}

const identity = new Compartment();
const openFiles = new Map<string, OpenFile>();
const builtInTexts = signal<ReadonlyMap<string, string>>(new Map());

let features: Extension = [];
let shownFile: OpenFile | undefined;

export const view = new EditorView({ dispatchTransactions: takeTransactions });

/** The state on view.  It changes at each edit and each move of the cursor. */
export const shownState = signal(view.state);

/** It is a new object whenever a file is put on view, which must then be given its marks. */
export const showing = signal<{ path: string; file?: object | undefined }>({ path: "" });

// ---- Texts ----

function docOf(text: string): Text {
  return Text.of(text.replace(/^\uFEFF/, "").split(/\r\n?|\n/));
}

function identityOf(path: string, isReadOnly: boolean): Extension {
  return [
    filePath.of(path),
    EditorState.readOnly.of(isReadOnly),
    EditorView.contentAttributes.of({
      "aria-label": path ? `Source of ${path}` : "Source",
      "aria-describedby": "editor-way-out",
      tabindex: "0",
    }),
  ];
}

// ---- Edits ----

/** To join all the lines of a long file again would take longer than the rest of a key's work. */
function textAfter(text: string, { changes, newDoc }: Transaction): string {
  if (text.includes("\r") || text.length !== changes.length) {
    return newDoc.sliceString(0, undefined, text.includes("\r\n") ? "\r\n" : "\n");
  }

  let result = "";
  let keptFrom = 0;
  changes.iterChanges((from, to, _newFrom, _newTo, inserted) => {
    result += text.slice(keptFrom, from) + inserted.toString();
    keptFrom = to;
  });
  return result + text.slice(keptFrom);
}

function record(file: OpenFile, transaction: Transaction): void {
  file.state = transaction.state;
  if (!transaction.docChanged) {
    return;
  }

  const path = file.state.facet(filePath);
  moveBreakpoints(path, transaction);
  if (!transaction.annotation(Transaction.remote)) {
    file.text = textAfter(file.text, transaction);
    setFileText(path, file.text);
  }
}

function takeTransactions(transactions: readonly Transaction[]): void {
  const [first] = transactions;
  const joint = first && jointEditOf(first);
  if (joint && (first.isUserEvent("undo") || first.isUserEvent("redo"))) {
    stepTogether(joint, first.isUserEvent("undo"));
  } else {
    showTransactions(transactions);
  }
}

function showTransactions(transactions: readonly Transaction[]): void {
  batch(() => {
    view.update(transactions);
    for (const transaction of transactions) {
      if (shownFile) {
        record(shownFile, transaction);
      }
    }
    shownState.value = view.state;
  });
}

function update(file: OpenFile, spec: TransactionSpec): void {
  if (file === shownFile) {
    view.dispatch(spec);
  } else {
    record(file, file.state.update(spec));
  }
}

/** A cursor inside a large change stays on its line, and does not go to one end of the change. */
function editOf(state: EditorState, spec: ChangeSpec): TransactionSpec {
  const changes = state.changes(spec);
  const edit = { changes, annotations: isolateHistory.of("full") };
  const { head } = state.selection.main;
  if (changes.touchesRange(head) !== "cover") {
    return edit;
  }
  const anchor = offsetOf(changes.apply(state.doc), pointAt(state));
  return { ...edit, selection: { anchor }, scrollIntoView: true };
}

/** In any files.  It is one step of their histories, and the function that is returned undoes it. */
export function applyEdits(edits: readonly Edit[]): () => void {
  const paths = new Set(edits.map((edit) => edit.range.path));
  const files = [...paths].flatMap((path) => openFile(path) ?? []);
  const joint = { files: files.filter((file) => !file.state.readOnly) };
  batch(() => {
    for (const file of joint.files) {
      const changes = edits
        .filter((edit) => edit.range.path === file.state.facet(filePath))
        .map((edit) => ({ ...offsetsOf(file.state.doc, edit.range), insert: edit.text }));
      update(file, { ...editOf(file.state, changes), effects: jointMark.of(joint) });
    }
  });
  return () => stepTogether(joint, true);
}

/** It undoes or redoes the edit in all its files that still exist, or else in none. */
function stepTogether(joint: JointEdit, isUndo: boolean): void {
  const steps = new Map<OpenFile, Transaction>();
  for (const [path, file] of openFiles) {
    if (!joint.files.includes(file) || !project.peek().files.has(path)) {
      continue;
    }

    const step = nextInHistory(file.state, isUndo);
    if (step && jointEditOf(step) === joint) {
      steps.set(file, step);
    } else if (step || !isUndo) {
      const advice = isUndo ? "Undo the later edits there first." : "So it cannot be redone.";
      notify(`That change is also in ${path}, which has been edited since. ${advice}`);
      return;
    }
  }

  batch(() => {
    for (const [file, step] of steps) {
      if (file === shownFile) {
        showTransactions([step]);
      } else {
        record(file, step);
      }
    }
  });
}

// ---- Following the project ----

function openFile(path: string): OpenFile | undefined {
  const text = (isBuiltIn(path) ? builtInTexts.peek() : project.peek().files).get(path);
  if (text === undefined) {
    return undefined;
  }

  let file = openFiles.get(path);
  if (!file) {
    const extensions = [identity.of(identityOf(path, isBuiltIn(path))), features];
    file = { state: EditorState.create({ doc: docOf(text), extensions }), text };
    openFiles.set(path, file);
  }
  return file;
}

/** A file has been renamed if it has gone, and a new one has its text. */
function followRenames(before: Project, now: Project): void {
  const added = [...now.files.keys()].filter((path) => !before.files.has(path));
  for (const [path, text] of before.files) {
    if (now.files.has(path)) {
      continue;
    }

    const newPath = added.find((other) => now.files.get(other) === text);
    renameBreakpoints(path, newPath);
    const file = openFiles.get(path);
    if (file && newPath !== undefined) {
      openFiles.delete(path);
      openFiles.set(newPath, file);
      update(file, { effects: identity.reconfigure(identityOf(newPath, false)) });
    }
  }
}

function followProject(before: Project, now: Project): void {
  // A project that has only been given a new id is still the same work.
  if (now.id !== before.id && now.files !== before.files) {
    openFiles.clear();
    breakpoints.value = [];
    return;
  }

  followRenames(before, now);
  for (const [path, file] of openFiles) {
    const text = now.files.get(path);
    if (text !== undefined && text !== file.text) {
      file.text = text;
      update(file, {
        changes: difference(file.state.doc, docOf(text)),
        annotations: [Transaction.remote.of(true), Transaction.addToHistory.of(false)],
      });
    }
  }
}

// ---- Showing ----

async function fetchBuiltIn(path: string): Promise<void> {
  const text = await builtInText(path);
  if (text !== undefined) {
    builtInTexts.value = new Map(builtInTexts.peek()).set(path, text);
  }
}

function show(path: string): void {
  const file = openFile(path);
  if (!file && isBuiltIn(path)) {
    void fetchBuiltIn(path);
  }
  if (file && file === shownFile) {
    if (showing.peek().path !== path) {
      showing.value = { path, file };
    }
    return;
  }

  if (shownFile) {
    shownFile.scroll = view.scrollSnapshot();
  }
  shownFile = file;
  view.setState(file?.state ?? EditorState.create({ extensions: identityOf("", true) }));
  view.dispatch({ effects: file?.scroll ?? EditorView.scrollIntoView(0) });
  showing.value = { path: view.state.facet(filePath), file };
}

/** A line that is well in view stays where it is, so that stepping does not shake the text. */
function scrollTo(offset: number): StateEffect<unknown> {
  const { top, bottom } = view.lineBlockAt(offset);
  const { scrollTop, clientHeight } = view.scrollDOM;
  const margin = 2 * view.defaultLineHeight;
  const isInView = top >= scrollTop && bottom + margin <= scrollTop + clientHeight;
  return EditorView.scrollIntoView(offset, { y: isInView ? "nearest" : "center" });
}

/** CodeMirror would scroll a small window too, and take away the button that is being pressed. */
const scrollOnlyText = EditorView.scrollHandler.of((_view, range, { y }) => {
  if (view.dom.contains(document.activeElement)) {
    return false;
  }

  const { top, bottom, height } = view.lineBlockAt(range.head);
  const { scrollTop, clientHeight } = view.scrollDOM;
  if (y === "center" || top < scrollTop || bottom > scrollTop + clientHeight) {
    view.scrollDOM.scrollTop = top - Math.max(0, clientHeight - height) / 2;
  }
  view.scrollDOM.scrollLeft = 0;
  return true;
});

let lastRevealed: unknown;

function followRevealed(): void {
  const place = revealed.peek();
  if (!place || place === lastRevealed || place.path !== view.state.facet(filePath)) {
    return;
  }

  lastRevealed = place;
  const line = nearestLine(view.state.doc, place.line);
  const anchor = Math.min(line.from + (place.column ?? 0), line.to);
  view.dispatch({ effects: scrollTo(anchor) });
  if (place.takesFocus) {
    view.dispatch({ selection: { anchor } });
    view.focus();
  }
}

export function startDocuments(extensions: Extension): void {
  features = [extensions, jointHistory, scrollOnlyText];
  let followed = project.peek();

  effect(() => {
    const [now, path] = [project.value, shownPath.value, revealed.value, builtInTexts.value];
    untracked(() => {
      const before = followed;
      followed = now;
      followProject(before, now);
      show(path);
      followRevealed();
    });
  });
}
