// The names that could be typed here.  None is chosen until the user presses Down, so that Enter and
// Tab always do what they do in the text.
import {
  acceptCompletion,
  autocompletion,
  type Completion,
  type CompletionContext,
  type CompletionResult,
  pickedCompletion,
} from "@codemirror/autocomplete";
import type { Extension } from "@codemirror/state";
import { type EditorView, keymap } from "@codemirror/view";
import { askAssembler } from "./assembler";
import { offsetOf, offsetsOf, pointAt, type SourceRange } from "./places";
import { clipped } from "./words";

interface Choice {
  name: string;
  detail: string;
  about: string;
  isFile: boolean;
  /** The blanks that lead to the column of its operands. */
  padding: number;
  /** A line that the name needs, to be put above `useLine`. */
  neededLine: string | null;
}

interface Choices {
  range: SourceRange;
  useLine: number;
  isPartial: boolean;
  choices: Choice[];
}

const LONGEST_DETAIL = 60;
const LONGEST_ABOUT = 400;

function optionOf(choice: Choice, rank: number, useLine: number, restOfName: number): Completion {
  const apply = (view: EditorView, option: Completion, from: number, to: number): void => {
    const { doc } = view.state;
    const end = Math.min(to + restOfName, doc.lineAt(to).to);
    const changes = view.state.changes([
      { from: offsetOf(doc, { line: useLine, column: 0 }), insert: choice.neededLine ?? "" },
      { from, to: end, insert: choice.name + " ".repeat(choice.padding) },
    ]);
    view.dispatch({
      changes,
      selection: { anchor: changes.mapPos(end, 1) },
      annotations: pickedCompletion.of(option),
      userEvent: "input.complete",
      scrollIntoView: true,
    });
  };

  return {
    label: choice.name,
    detail: clipped(choice.detail, LONGEST_DETAIL),
    info: clipped(choice.about, LONGEST_ABOUT),
    sortText: String(rank).padStart(5, "0"),
    apply,
  };
}

async function complete(context: CompletionContext): Promise<CompletionResult | null> {
  const { state, pos } = context;

  // An edit drops the answer, and without this CodeMirror would not ask again.
  context.addEventListener("abort", () => {}, { onDocChange: true });
  const answer = await askAssembler<Choices>(
    "nameChoices",
    pointAt(state, pos),
    () => !context.aborted,
  );
  const first = answer?.choices[0];
  if (!first) {
    return null;
  }

  const { from, to } = offsetsOf(state.doc, answer.range);
  if (from === pos && !context.explicit && !first.isFile) {
    return null;
  }
  return {
    from,
    options: answer.choices.map((choice, rank) => optionOf(choice, rank, answer.useLine, to - pos)),
    validFor: (typed) => !answer.isPartial && /^\w+$/.test(typed),
  };
}

export const completion: Extension = [
  autocompletion({
    override: [complete],
    selectOnOpen: false,
    icons: false,
    maxRenderedOptions: 50,
    interactionDelay: 0,
  }),
  keymap.of([{ key: "Tab", run: acceptCompletion }]),
];
