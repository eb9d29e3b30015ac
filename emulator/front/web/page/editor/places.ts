// Places as the core's requests give them (core/language.h), and as CodeMirror's offsets.
import { type EditorState, Facet, type Line, type Text } from "@codemirror/state";
import type { SourceLine } from "../navigation";

export interface Position {
  line: number;
  column: number;
}

export interface SourceRange {
  path: string;
  start: Position;
  end: Position;
}

export interface Edit {
  range: SourceRange;
  text: string;
}

/** The file that a state holds. */
export const filePath = Facet.define<string, string>({ combine: (paths) => paths[0] ?? "" });

export function isBuiltIn(path: string): boolean {
  return path.startsWith("<hawk>/");
}

export function nearestLine(doc: Text, number: number): Line {
  return doc.line(Math.max(1, Math.min(number, doc.lines)));
}

export function offsetOf(doc: Text, position: Position): number {
  if (position.line > doc.lines) {
    return doc.length;
  }
  const line = nearestLine(doc, position.line);
  return Math.min(line.from + position.column, line.to);
}

export function offsetsOf(doc: Text, range: SourceRange): { from: number; to: number } {
  return { from: offsetOf(doc, range.start), to: offsetOf(doc, range.end) };
}

/** The arguments of a request about one place, which is the cursor's unless another is given. */
export function pointAt(
  state: EditorState,
  offset = state.selection.main.head,
): Position & { path: string } {
  const line = state.doc.lineAt(offset);
  return { path: state.facet(filePath), line: line.number, column: offset - line.from };
}

/** Of those places, the ones that this file has. */
export function startsOfLines<Place extends SourceLine>(
  state: EditorState,
  places: readonly Place[],
): { place: Place; from: number }[] {
  const path = state.facet(filePath);
  return places
    .filter((place) => place.path === path && place.line >= 1 && place.line <= state.doc.lines)
    .map((place) => ({ place, from: state.doc.line(place.line).from }));
}

export function nameOfPlace(range: SourceRange): string {
  return `${range.path}:${range.start.line}`;
}
