// What the editor can be asked to do.  The keys and the menu both come from this table.
import { startCompletion } from "@codemirror/autocomplete";
import { redo, undo } from "@codemirror/commands";
import { gotoLine, openSearchPanel } from "@codemirror/search";
import { type EditorView, keymap } from "@codemirror/view";
import { toggleBreakpoint } from "./breakpoints";
import { goToNextProblem, offerFixes } from "./fixes";
import { explainAtCursor } from "./hover";
import { goBack, goToDefinition, listUses } from "./jumps";
import { filePath } from "./places";
import { format, rename } from "./rewriting";

export interface Action {
  label: string;
  /** As CodeMirror writes it. */
  key: string;
  run: (view: EditorView) => unknown;
  changesText?: boolean;
}

const IS_MAC = /Mac|iP/.test(navigator.platform);

export const ACTION_GROUPS: readonly (readonly Action[])[] = [
  [
    { label: "Explain this", key: "F1", run: explainAtCursor },
    { label: "Go to definition", key: "F12", run: goToDefinition },
    { label: "List uses", key: "Shift-F12", run: listUses },
    { label: "Go back", key: IS_MAC ? "Ctrl--" : "Alt-ArrowLeft", run: goBack },
  ],
  [
    { label: "Next problem", key: "F4", run: goToNextProblem },
    { label: "Quick fix", key: "Mod-.", run: offerFixes, changesText: true },
    { label: "Complete name", key: "Ctrl-Space", run: startCompletion, changesText: true },
    { label: "Rename", key: "F2", run: rename, changesText: true },
    {
      label: "Format",
      key: IS_MAC ? "Shift-Mod-f" : "Shift-Alt-f",
      run: format,
      changesText: true,
    },
  ],
  [
    { label: "Find and replace", key: "Mod-f", run: openSearchPanel },
    { label: "Go to line", key: "Mod-Alt-g", run: gotoLine },
    { label: "Toggle breakpoint", key: "F9", run: toggleBreakpoint },
    { label: "Undo", key: "Mod-z", run: undo, changesText: true },
    { label: "Redo", key: IS_MAC ? "Shift-Mod-z" : "Mod-y", run: redo, changesText: true },
  ],
];

export function isPossible(action: Action, view: EditorView): boolean {
  if (view.state.facet(filePath) === "") {
    return false;
  }
  return !(action.changesText && view.state.readOnly);
}

/** As it is written on the keyboard. */
export function keyName(action: Action): string {
  const names: Record<string, string> = { Mod: IS_MAC ? "Cmd" : "Ctrl", ArrowLeft: "Left" };
  return action.key
    .split(/-(?!$)/)
    .map((part) => names[part] ?? part.charAt(0).toUpperCase() + part.slice(1))
    .join("+");
}

export const actionKeys = keymap.of(
  ACTION_GROUPS.flat().map((action) => ({
    key: action.key,
    run: (view: EditorView): boolean => {
      if (isPossible(action, view)) {
        action.run(view);
      }
      return true;
    },
  })),
);
