// Going to where a name is defined or used, and back again.
import { EditorView } from "@codemirror/view";
import { batch, computed, signal } from "@preact/signals";
import type { JSX } from "preact";
import { revealed, shownPath } from "../navigation";
import { project } from "../projects/project";
import { askAtCursor } from "./cursor_questions";
import { view } from "./documents";
import { isBuiltIn, nameOfPlace, type Position, pointAt, type SourceRange } from "./places";
import { closePopup, showDialog, showNote } from "./popup";
import { counted } from "./words";

type Point = Position & { path: string };

interface Places {
  count: number;
  places: { range: SourceRange; text: string }[];
}

const MOST_JUMPS = 50;

const jumps = signal<readonly (Point & { projectId: string })[]>([]);

const waysBack = computed(() => {
  const { id, files } = project.value;
  return jumps.value.filter(
    ({ projectId, path }) => projectId === id && (isBuiltIn(path) || files.has(path)),
  );
});

export const canGoBack = computed(() => waysBack.value.length > 0);

function goToPoint({ path, line, column }: Point): void {
  closePopup();
  batch(() => {
    shownPath.value = path;
    revealed.value = { path, line, column, takesFocus: true };
  });
}

export function goTo(range: SourceRange): void {
  goToPoint({ path: range.path, ...range.start });
}

/** It remembers the way back. */
export function jumpTo(range: SourceRange): void {
  const here = { ...pointAt(view.state), projectId: project.peek().id };
  jumps.value = [...waysBack.peek(), here].slice(-MOST_JUMPS);
  goTo(range);
}

export function goBack(): void {
  const point = waysBack.peek().at(-1);
  if (point) {
    jumps.value = waysBack.peek().slice(0, -1);
    goToPoint(point);
  }
}

function PlaceList({ count, places }: Places): JSX.Element {
  return (
    <>
      <div class="choices">
        {places.map(({ range, text }, index) => (
          <button type="button" class="quiet" key={index} onClick={() => jumpTo(range)}>
            <span class="place">{nameOfPlace(range)}</span>
            <code>{text}</code>
          </button>
        ))}
      </div>
      {count > places.length && (
        <p class="hint">
          These are the first {places.length} of {counted(count, "place")}.
        </p>
      )}
    </>
  );
}

export async function goToDefinition(): Promise<void> {
  const answer = await askAtCursor<Places>("namePlaces");
  if (!answer) {
    return;
  }

  const [first] = answer.places;
  if (!first) {
    showNote("There is no name here with a definition to go to.");
  } else if (answer.count === 1) {
    jumpTo(first.range);
  } else {
    showDialog("Definitions", <PlaceList {...answer} />);
  }
}

export async function listUses(): Promise<void> {
  const answer = await askAtCursor<Places>("namePlaces", { wantsUses: true });
  if (answer?.count === 0) {
    showNote("There is no name here with uses to list.");
  } else if (answer) {
    showDialog("Uses", <PlaceList {...answer} />);
  }
}

export const controlClick = EditorView.domEventHandlers({
  mousedown(event) {
    const anchor = view.posAtCoords(event);
    if (event.button !== 0 || !(event.ctrlKey || event.metaKey) || anchor === null) {
      return false;
    }

    view.dispatch({ selection: { anchor } });
    view.focus();
    void goToDefinition();
    return true;
  },
});
