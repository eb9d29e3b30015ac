// How much of the machine's side the display takes.  Most programs write on only a few rows, and
// the views need the room.  So the pane starts low and doubles as rows are written on.  Within a
// project it never shrinks by itself, so that going back and forth in time moves nothing.
import { computed, effect, signal } from "@preact/signals";
import type { JSX, RefObject } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { project } from "../projects/project";
import { screenLines } from "./screen_text";
import { machineStatus } from "./session";

const FEWEST_ROWS = 6;
const PIXELS_PER_KEY = 24;

/** Enough for all that this project has written, and maybe more than the display has. */
export const rowsInUse = signal(FEWEST_ROWS);

/** The part of the low pane's width and height that a close-up shows.  display.css has it too. */
const CLOSE_UP = 2 / 3;

/** All that this project has written is in the top left corner, which can then be shown larger. */
export const fitsCloseUp = signal(true);

/** In pixels, once the user has moved the divider.  The style sheet keeps it within bounds. */
export const chosenHeight = signal<number | undefined>(undefined);

computed(() => project.value.id).subscribe(() => {
  rowsInUse.value = FEWEST_ROWS;
  fitsCloseUp.value = true;
  chosenHeight.value = undefined;
});

effect(() => {
  const display = machineStatus.value?.display;
  const written = display ? Math.ceil(display.cells.trimEnd().length / display.columns) : 0;
  while (rowsInUse.peek() < written) {
    rowsInUse.value = 2 * rowsInUse.peek();
  }
});

effect(() => {
  const display = machineStatus.value?.display;
  if (display && fitsCloseUp.peek()) {
    const rows = Math.floor(Math.min(display.rows, FEWEST_ROWS) * CLOSE_UP);
    fitsCloseUp.value = screenLines(display).every(
      (line, row) => line.length <= (row < rows ? display.columns * CLOSE_UP : 0),
    );
  }
});

function useHeightOf(pane: RefObject<HTMLElement | null>): number {
  const [height, setHeight] = useState(0);
  useEffect(() => {
    const observer = new ResizeObserver(() => setHeight(pane.current?.offsetHeight ?? 0));
    if (pane.current) {
      observer.observe(pane.current);
    }
    return () => observer.disconnect();
  }, []);
  return height;
}

function chooseHeight(height: number | undefined): void {
  chosenHeight.value = height === undefined ? undefined : Math.max(0, height);
}

export function Divider({ pane }: { pane: RefObject<HTMLElement | null> }): JSX.Element {
  const percent = Math.round((100 * useHeightOf(pane)) / innerHeight);
  const presentHeight = (): number => pane.current?.offsetHeight ?? 0;
  const heightLessPointer = useRef(0);

  const takeKey = (event: KeyboardEvent): void => {
    const heights: Record<string, number | undefined> = {
      ArrowUp: presentHeight() - PIXELS_PER_KEY,
      ArrowDown: presentHeight() + PIXELS_PER_KEY,
      Home: 0,
      End: innerHeight,
      Enter: undefined,
    };
    if (event.key in heights) {
      event.preventDefault();
      chooseHeight(heights[event.key]);
    }
  };

  return (
    // biome-ignore lint/a11y/useSemanticElements: a rule cannot be moved
    <div
      class="divider"
      role="separator"
      aria-label="Height of the display"
      aria-valuenow={percent}
      aria-valuetext={`${percent}% of the window`}
      title="Drag to share out the room. A double click puts it back."
      tabIndex={0}
      onKeyDown={takeKey}
      onDblClick={() => chooseHeight(undefined)}
      onPointerDown={(event) => {
        heightLessPointer.current = presentHeight() - event.clientY;
        event.currentTarget.setPointerCapture(event.pointerId);
      }}
      onPointerMove={(event) => {
        if (event.currentTarget.hasPointerCapture(event.pointerId)) {
          chooseHeight(heightLessPointer.current + event.clientY);
        }
      }}
    />
  );
}
