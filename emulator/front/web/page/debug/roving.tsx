// Many buttons that are one stop for the Tab key.  The arrow keys go to the nearest button in their
// direction, as it is drawn, so any layout works.  Each button must be given tabIndex={-1}.
import type { ComponentChildren, JSX, RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

const DIRECTIONS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

function buttonsIn(group: HTMLElement | null): HTMLElement[] {
  return [...(group?.querySelectorAll("button") ?? [])];
}

/** Infinite for one that is not in that direction.  Up and down, the nearest row always wins. */
function distance(from: DOMRect, to: DOMRect, [right, down]: [number, number]): number {
  const across = (to.left + to.right - from.left - from.right) / 2;
  const along = (to.top + to.bottom - from.top - from.bottom) / 2;
  const isInRow = Math.abs(along) < from.height / 2;
  if (right !== 0) {
    return isInRow && across * right > 0 ? Math.abs(across) : Infinity;
  }
  return !isInRow && along * down > 0 ? 1000 * Math.abs(along) + Math.abs(across) : Infinity;
}

function buttonForKey(key: string, from: Element, buttons: HTMLElement[]): HTMLElement | undefined {
  if (key === "Home" || key === "End") {
    return buttons.at(key === "Home" ? 0 : -1);
  }

  const direction = DIRECTIONS[key];
  if (!direction) {
    return undefined;
  }

  const start = from.getBoundingClientRect();
  const distances = buttons.map((to) => distance(start, to.getBoundingClientRect(), direction));
  const least = Math.min(...distances);
  return least < Infinity ? buttons[distances.indexOf(least)] : undefined;
}

interface RovingProps {
  label: string;
  class: string;
  children: ComponentChildren;
  groupRef?: RefObject<HTMLDivElement | null>;
  onScroll?: () => void;
}

export function Roving(props: RovingProps): JSX.Element {
  const ownRef = useRef<HTMLDivElement>(null);
  const group = props.groupRef ?? ownRef;
  const visited = useRef<HTMLElement | undefined>(undefined);
  const hadFocus = group.current?.contains(document.activeElement);

  // Until one has been visited, the stop is at the one that the view is about.
  const placeStop = (): HTMLElement | undefined => {
    const buttons = buttonsIn(group.current);
    const stop =
      buttons.find((button) => button === visited.current) ??
      buttons.find((button) => button.closest("[aria-current=true]")) ??
      buttons[0];

    for (const button of buttons.filter((each) => each.tabIndex === 0 || each === stop)) {
      button.tabIndex = button === stop ? 0 : -1;
    }
    return stop;
  };

  // A step may take away the button that has the focus.
  useLayoutEffect(() => {
    const stop = placeStop();
    if (hadFocus && document.activeElement === document.body) {
      stop?.focus({ preventScroll: true });
    }
  });

  const takeKey = (event: KeyboardEvent): void => {
    if (event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) {
      return;
    }

    const next = buttonForKey(event.key, event.target as Element, buttonsIn(group.current));
    if (next) {
      event.preventDefault();
      next.focus({ preventScroll: true });
      next.scrollIntoView({ block: "nearest" });
    }
  };

  const takeFocus = (event: FocusEvent): void => {
    visited.current = event.target as HTMLElement;
    placeStop();
  };

  return (
    <div
      ref={group}
      role="toolbar"
      aria-label={props.label}
      class={props.class}
      onKeyDown={takeKey}
      onFocusIn={takeFocus}
      onScroll={props.onScroll}
    >
      {props.children}
    </div>
  );
}
