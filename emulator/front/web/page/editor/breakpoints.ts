// The gutter of breakpoints.  The list in marks.ts is the only record of them.
import { RangeSet, type Text, type Transaction } from "@codemirror/state";
import {
  type BlockInfo,
  type EditorView,
  GutterMarker,
  gutter,
  lineNumbers,
} from "@codemirror/view";
import { breakpoints } from "../marks";
import type { SourceLine } from "../navigation";
import { announce } from "../notices";
import { markerLayer } from "./layers";
import { filePath, startsOfLines } from "./places";

function toggleAt(view: EditorView, offset: number): boolean {
  const path = view.state.facet(filePath);
  const line = view.state.doc.lineAt(offset).number;
  const others = breakpoints.peek().filter((other) => other.path !== path || other.line !== line);

  if (others.length < breakpoints.peek().length) {
    breakpoints.value = others;
    announce(`Removed the breakpoint at line ${line}.`);
  } else {
    breakpoints.value = [...others, { path, line }];
    announce(`Set a breakpoint at line ${line}.`);
  }
  return true;
}

export function toggleBreakpoint(view: EditorView): boolean {
  return toggleAt(view, view.state.selection.main.head);
}

function lineEndsBetween(doc: Text, from: number, to: number): number {
  return doc.lineAt(to).number - doc.lineAt(from).number;
}

/** Where a line's text has gone.  It has gone nowhere if it was deleted along with a line's end. */
function movedLine(number: number, transaction: Transaction): number | undefined {
  const { newDoc, changes } = transaction;
  const { doc } = transaction.startState;
  if (number < 1 || number > doc.lines) {
    return undefined;
  }

  const line = doc.line(number);
  const textStart = line.from + Math.max(0, line.text.search(/\S/));
  let moved: number | undefined = newDoc.lineAt(changes.mapPos(textStart, 1)).number;

  changes.iterChangedRanges((from, to, newFrom, newTo) => {
    if (from > textStart || to < textStart) {
      return;
    }

    const firstLine = newDoc.lineAt(newFrom).number;
    if (lineEndsBetween(doc, from, to) === lineEndsBetween(newDoc, newFrom, newTo)) {
      moved = firstLine + lineEndsBetween(doc, from, textStart);
    } else if (to >= line.to && (from < line.from || to > line.to)) {
      moved = undefined;
    } else if (to > textStart) {
      moved = firstLine;
    }
  });
  return moved;
}

export function moveBreakpoints(path: string, transaction: Transaction): void {
  const before = breakpoints.peek().filter((place) => place.path === path);
  const lines = before.map((place) => movedLine(place.line, transaction));
  if (before.every((place, index) => place.line === lines[index])) {
    return;
  }

  const moved = [...new Set(lines)].filter((line) => line !== undefined);
  const others = breakpoints.peek().filter((place) => place.path !== path);
  breakpoints.value = [...others, ...moved.map((line) => ({ path, line }))];
}

/** With no new path, the file has been deleted. */
export function renameBreakpoints(path: string, newPath: string | undefined): void {
  const renamed = (place: SourceLine): SourceLine[] => {
    if (place.path !== path) {
      return [place];
    }
    return newPath === undefined ? [] : [{ path: newPath, line: place.line }];
  };

  if (breakpoints.peek().some((place) => place.path === path)) {
    breakpoints.value = breakpoints.peek().flatMap(renamed);
  }
}

// ---- Drawing ----

class BreakpointMarker extends GutterMarker {
  override elementClass = "breakpoint";
}

const marker = new BreakpointMarker();

const markers = markerLayer();

export function drawBreakpoints(view: EditorView, places: readonly SourceLine[]): void {
  const ranges = startsOfLines(view.state, places).map(({ from }) => marker.range(from));
  view.dispatch({ effects: markers.set.of(RangeSet.of(ranges, true)) });
}

const domEventHandlers = {
  mousedown: (view: EditorView, line: BlockInfo, event: Event): boolean =>
    (event as MouseEvent).button === 0 && toggleAt(view, line.from),
};

export const breakpointGutter = [
  markers.field,
  gutter({
    class: "breakpoint-gutter",
    markers: (view) => view.state.field(markers.field),
    renderEmptyElements: true,
    domEventHandlers,
  }),
  lineNumbers({ domEventHandlers }),
];
