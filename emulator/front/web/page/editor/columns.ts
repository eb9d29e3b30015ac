// Keeping labels at the margin and operations in their column, as they are typed.  The core says
// what a label looks like, and where that column is.
import type { EditorState, Extension } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";
import { computed } from "@preact/signals";
import { askWhateverChanges, attempt, projectFiles } from "./assembler";
import { filePath } from "./places";

interface TypingRules {
  paths: string[];
  labelStarts: string;
  labelCharacters: string;
  labelEnd: string;
  operationColumn: number;
}

let latestRules: TypingRules | undefined;

function rulesOf(state: EditorState): TypingRules | undefined {
  const applies = !state.readOnly && latestRules?.paths.includes(state.facet(filePath));
  return applies && state.selection.main.empty ? latestRules : undefined;
}

function isName(text: string, { labelStarts, labelCharacters }: TypingRules): boolean {
  const [first, ...rest] = text;
  const startsWell = first !== undefined && labelStarts.includes(first);
  return startsWell && rest.every((character) => labelCharacters.includes(character));
}

/** After any other line, the next one is indented as that is. */
function breakLineAfterLabel(view: EditorView): boolean {
  const { state } = view;
  const rules = rulesOf(state);
  if (!rules) {
    return false;
  }

  const { head } = state.selection.main;
  const line = state.doc.lineAt(head);
  const before = state.sliceDoc(line.from, head);
  const end = before.indexOf(rules.labelEnd);
  if (end < 0 || !isName(before.slice(0, end).trim(), rules)) {
    return false;
  }

  const to = line.to - state.sliceDoc(head, line.to).trimStart().length;
  const insert = `\n${" ".repeat(rules.operationColumn)}`;
  view.dispatch({
    changes: { from: head, to, insert },
    selection: { anchor: head + insert.length },
    scrollIntoView: true,
    userEvent: "input",
  });
  return true;
}

function moveLabelToMargin(view: EditorView, from: number, to: number, typed: string): boolean {
  const { state } = view;
  const rules = rulesOf(state);
  if (!rules || typed !== rules.labelEnd || from !== to || view.composing) {
    return false;
  }

  const line = state.doc.lineAt(from);
  const name = state.sliceDoc(line.from, from).trimStart();
  const nameStart = from - name.length;
  if (nameStart === line.from || !isName(name, rules)) {
    return false;
  }

  view.dispatch({
    changes: [
      { from: line.from, to: nameStart },
      { from, insert: typed },
    ],
    selection: { anchor: line.from + name.length + typed.length },
    scrollIntoView: true,
    userEvent: "input.type",
  });
  return true;
}

export const columns: Extension = [
  keymap.of([{ key: "Enter", run: breakLineAfterLabel }]),
  EditorView.inputHandler.of(moveLabelToMargin),
];

export function startColumns(): void {
  const question = computed(() => JSON.stringify([attempt.value, ...projectFiles.value.keys()]));
  question.subscribe(async () => {
    const paths = [...projectFiles.peek().keys()];
    latestRules = (await askWhateverChanges<TypingRules>("typingRules", { paths })) ?? latestRules;
  });
}
