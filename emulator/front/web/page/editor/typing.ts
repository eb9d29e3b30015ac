// The keys of plain editing.  Tab types, so Escape and then Tab is the way out.
import {
  defaultKeymap,
  history,
  historyKeymap,
  indentLess,
  indentMore,
} from "@codemirror/commands";
import { indentUnit } from "@codemirror/language";
import { countColumn, EditorState, type Extension } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";

const SMAL_TAB_WIDTH = 8;

function typeToNextColumn(view: EditorView): boolean {
  const { state } = view;
  if (state.readOnly) {
    return false;
  }
  if (!state.selection.main.empty) {
    return indentMore(view);
  }

  const { head } = state.selection.main;
  const line = state.doc.lineAt(head);
  const column = countColumn(line.text, SMAL_TAB_WIDTH, head - line.from);
  const blanks = " ".repeat(SMAL_TAB_WIDTH - (column % SMAL_TAB_WIDTH));
  view.dispatch(state.replaceSelection(blanks), { scrollIntoView: true, userEvent: "input.type" });
  return true;
}

/** CodeMirror's own way out lasts for only two seconds, and not if Escape has closed something. */
const wayOut = EditorView.domEventObservers({
  keyup(event, view) {
    if (event.key === "Escape") {
      view.setTabFocusMode(true);
    }
  },
  keydown(event, view) {
    if (event.key !== "Tab" && event.key !== "Shift") {
      view.setTabFocusMode(false);
    }
  },
  mousedown: (_event, view) => view.setTabFocusMode(false),
  blur: (_event, view) => view.setTabFocusMode(false),
});

export const typing: Extension = [
  history(),
  EditorState.tabSize.of(SMAL_TAB_WIDTH),
  indentUnit.of(" ".repeat(SMAL_TAB_WIDTH)),
  wayOut,
  // The problem of the cursor's line appears under the text, and must not hide that line.
  EditorView.scrollMargins.of(() => ({ bottom: 48 })),
  keymap.of([
    { key: "Tab", run: typeToNextColumn, shift: indentLess },
    // That key runs the program.
    ...defaultKeymap.filter((binding) => binding.key !== "Mod-Enter"),
    ...historyKeymap,
  ]),
];
