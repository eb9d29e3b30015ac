import { useSignal } from "@preact/signals";
import type { JSX, TargetedKeyboardEvent } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Drawing } from "../widgets/icon";
import { ACTION_GROUPS, type Action, isPossible, keyName } from "./actions";
import { view } from "./documents";
import { moveAmongButtons } from "./popup";

export function ActionMenu(): JSX.Element {
  const isOpen = useSignal(false);
  const opener = useRef<HTMLButtonElement>(null);
  const menu = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => menu.current?.querySelector("button")?.focus(), [isOpen.value]);

  const choose = (action: Action): void => {
    if (isPossible(action, view)) {
      view.focus();
      action.run(view);
    }
  };

  const takeKey = (event: TargetedKeyboardEvent<HTMLElement>): void => {
    moveAmongButtons(event, event.currentTarget);
    if (event.key === "Escape") {
      opener.current?.focus();
      isOpen.value = false;
    }
  };

  const closeIfLeft = ({ relatedTarget }: FocusEvent): void => {
    if (relatedTarget !== opener.current && !menu.current?.contains(relatedTarget as Node | null)) {
      isOpen.value = false;
    }
  };

  return (
    <>
      <button
        type="button"
        class="quiet"
        ref={opener}
        aria-haspopup="menu"
        aria-expanded={isOpen.value}
        onFocusOut={closeIfLeft}
        onClick={() => {
          isOpen.value = !isOpen.value;
        }}
      >
        Edit
        <Drawing path="M4.5 10L8 6.5l3.5 3.5" />
      </button>
      {isOpen.value && (
        <div
          class="action-menu"
          role="menu"
          aria-label="Edit"
          ref={menu}
          onKeyDown={takeKey}
          onFocusOut={closeIfLeft}
        >
          {ACTION_GROUPS.flatMap((group, index) => [
            index > 0 && <hr key={index} />,
            ...group.map((action) => (
              <button
                type="button"
                class="quiet"
                role="menuitem"
                key={action.label}
                aria-disabled={!isPossible(action, view)}
                onClick={() => choose(action)}
              >
                {action.label} <span class="key">{keyName(action)}</span>
              </button>
            )),
          ])}
        </div>
      )}
    </>
  );
}
