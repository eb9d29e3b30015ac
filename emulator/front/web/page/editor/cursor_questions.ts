import { askAssembler } from "./assembler";
import { view } from "./documents";
import { pointAt } from "./places";

/** Asks about the cursor's place.  The answer is dropped if the cursor has moved meanwhile. */
export function askAtCursor<Answer>(name: string, more: object = {}): Promise<Answer | undefined> {
  const { doc, selection } = view.state;
  const hasStayed = (): boolean => view.state.doc === doc && view.state.selection.eq(selection);
  return askAssembler<Answer>(name, { ...pointAt(view.state), ...more }, hasStayed);
}
