// A box at the cursor, for what the user has asked.  There is one at a time, and Escape, an edit or
// a move of the cursor closes it.
import { type Extension, StateEffect, StateField } from "@codemirror/state";
import { EditorView, keymap, showTooltip, type Tooltip, type TooltipView } from "@codemirror/view";
import {
  type ComponentChildren,
  render,
  type TargetedFocusEvent,
  type TargetedKeyboardEvent,
} from "preact";
import { announce } from "../notices";
import { view } from "./documents";
import { clipped } from "./words";

const setPopup = StateEffect.define<Tooltip | null>();

const popup = StateField.define<Tooltip | null>({
  create: () => null,
  update(shown, { effects, docChanged, selection }) {
    for (const effect of effects) {
      if (effect.is(setPopup)) {
        return effect.value;
      }
    }
    return docChanged || selection ? null : shown;
  },
  provide: (field) => showTooltip.from(field),
});

export function closePopup(): boolean {
  const isOpen = Boolean(view.state.field(popup, false));
  if (isOpen) {
    view.dispatch({ effects: setPopup.of(null) });
  }
  return isOpen;
}

export const popups: Extension = [popup, keymap.of([{ key: "Escape", run: closePopup }])];

/** For any of CodeMirror's tooltips. */
export function tooltipView(content: ComponentChildren): TooltipView {
  const dom = document.createElement("div");
  render(content, dom);
  return { dom, destroy: () => render(null, dom) };
}

function open(create: () => TooltipView): void {
  const pos = view.state.selection.main.head;
  view.dispatch({ effects: [setPopup.of({ pos, create }), EditorView.scrollIntoView(pos)] });
}

/** It leaves the focus in the text. */
export function showNote(text: string): void {
  open(() => tooltipView(<p class="tip">{clipped(text)}</p>));
  announce(clipped(text));
}

/** Moves the focus among a box's buttons, if the key is one that does that. */
export function moveAmongButtons(event: KeyboardEvent, box: HTMLElement): void {
  const buttons = [...box.querySelectorAll("button")];
  const index = buttons.indexOf(document.activeElement as HTMLButtonElement);
  const targets: Record<string, number> = {
    ArrowDown: (index + 1) % buttons.length,
    ArrowUp: index - 1,
    Home: 0,
    End: -1,
  };

  const target = targets[event.key];
  if (index >= 0 && target !== undefined) {
    event.preventDefault();
    buttons.at(target)?.focus();
  }
}

function takeKey(event: TargetedKeyboardEvent<HTMLElement>): void {
  moveAmongButtons(event, event.currentTarget);
  if (event.key === "Escape") {
    event.stopPropagation();
    view.focus();
    closePopup();
  }
}

function closeIfLeft(event: TargetedFocusEvent<HTMLElement>): void {
  const box = event.currentTarget;
  // The focus also goes when CodeMirror takes the box away, and then it must not be disturbed.
  queueMicrotask(() => {
    if (box.isConnected && !box.contains(event.relatedTarget as Node | null)) {
      closePopup();
    }
  });
}

/** It takes the focus: to its field or its first choice, if it has one. */
export function showDialog(label: string, content: ComponentChildren): void {
  open(() =>
    tooltipView(
      <div
        class="tip"
        role="dialog"
        aria-label={label}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so keys must reach it
        tabIndex={0}
        onKeyDown={takeKey}
        onFocusOut={closeIfLeft}
      >
        {content}
      </div>,
    ),
  );

  const box = view.dom.querySelector<HTMLElement>(".tip[role=dialog]");
  const first = box?.querySelector<HTMLElement>("input, .choices button") ?? box;
  first?.focus({ preventScroll: true });
  if (first instanceof HTMLInputElement) {
    first.select();
  }
}
