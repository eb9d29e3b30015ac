// While operands are being typed, the forms of their instruction or macro are shown above the line.
import { type Extension, StateEffect, StateField } from "@codemirror/state";
import { EditorView, keymap, showTooltip, type Tooltip } from "@codemirror/view";
import type { JSX } from "preact";
import { askAtCursor } from "./cursor_questions";
import { view } from "./documents";
import { tooltipView } from "./popup";
import { clipped } from "./words";

interface Form {
  text: string;
  about: string;
  isActive: boolean;
  /** The one that the cursor is in. */
  operand?: { from: number; to: number; about: string };
}

const MOST_FORMS = 6;
const LONGEST_FORM = 200;

const setSignature = StateEffect.define<Tooltip | null>();

const signature = StateField.define<Tooltip | null>({
  create: () => null,
  update(shown, { effects, changes, state }) {
    for (const effect of effects) {
      if (effect.is(setSignature)) {
        return effect.value;
      }
    }
    if (!shown) {
      return null;
    }

    const pos = changes.mapPos(shown.pos);
    const line = state.doc.lineAt(state.selection.main.head);
    return pos >= line.from && pos <= line.to ? { ...shown, pos } : null;
  },
  provide: (field) => showTooltip.from(field),
});

function FormText({ text, isActive, operand }: Form): JSX.Element {
  const shown = clipped(text, LONGEST_FORM);
  if (!isActive || !operand) {
    return <code class={isActive ? "" : "other-form"}>{shown}</code>;
  }
  return (
    <code>
      {shown.slice(0, operand.from)}
      <strong>{shown.slice(operand.from, operand.to)}</strong>
      {shown.slice(operand.to)}
    </code>
  );
}

function Forms({ forms }: { forms: readonly Form[] }): JSX.Element {
  const active = forms.find((form) => form.isActive);
  const about = active?.operand?.about || active?.about;
  return (
    <div class="tip signature" role="status" aria-label="Operands">
      {forms.slice(0, MOST_FORMS).map((form, index) => (
        <FormText key={index} {...form} />
      ))}
      {about && <p>{clipped(about, LONGEST_FORM)}</p>}
    </div>
  );
}

/** It leaves the key for anything else that is open. */
function close(): boolean {
  if (view.state.field(signature, false)) {
    view.dispatch({ effects: setSignature.of(null) });
  }
  return false;
}

async function showForms(): Promise<void> {
  const answer = await askAtCursor<{ forms: Form[] }>("nameSignatures");
  if (answer?.forms.length === 0 || !view.hasFocus) {
    close();
  } else if (answer) {
    const line = view.state.doc.lineAt(view.state.selection.main.head);
    const tooltip = {
      pos: line.from + Math.max(0, line.text.search(/\S/)),
      above: true,
      create: () => tooltipView(<Forms forms={answer.forms} />),
    };
    view.dispatch({ effects: setSignature.of(tooltip) });
  }
}

const followTyping = EditorView.updateListener.of((update) => {
  const isTyped = update.transactions.some(
    (each) => each.isUserEvent("input.type") || each.isUserEvent("input.complete"),
  );
  const hasMoved = update.docChanged || update.selectionSet;
  if (isTyped || (hasMoved && update.state.field(signature))) {
    // By then the project has the edit.
    queueMicrotask(() => void showForms());
  } else if (update.focusChanged && !view.hasFocus) {
    queueMicrotask(close);
  }
});

export const signatures: Extension = [
  signature,
  followTyping,
  keymap.of([{ key: "Escape", run: close }]),
];
