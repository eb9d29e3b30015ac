// An edit of several files, such as a renaming, is one step in the history of each.  Those steps
// carry the same mark, so that they can be undone and redone together.
import { invertedEffects, redo, undo } from "@codemirror/commands";
import { type EditorState, StateEffect, type Transaction } from "@codemirror/state";

export interface JointEdit {
  files: readonly { state: EditorState }[];
}

export const jointMark = StateEffect.define<JointEdit>();

/** It puts the mark on the step that undoes a marked one, and on the step that redoes it. */
export const jointHistory = invertedEffects.of(({ effects }) =>
  effects.filter((effect) => effect.is(jointMark)),
);

export function jointEditOf(transaction: Transaction): JointEdit | undefined {
  return transaction.effects.find((effect) => effect.is(jointMark))?.value;
}

/** What Undo or Redo would do, if anything.  It is not done. */
export function nextInHistory(state: EditorState, isUndo: boolean): Transaction | undefined {
  let next: Transaction | undefined;
  const dispatch = (transaction: Transaction): void => {
    next = transaction;
  };
  (isUndo ? undo : redo)({ state, dispatch });
  return next;
}
