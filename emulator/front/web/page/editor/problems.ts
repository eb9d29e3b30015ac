// The errors, warnings and hints of the whole project, which are found at each pause in typing.
import type { EditorState, Extension, Range } from "@codemirror/state";
import { Decoration } from "@codemirror/view";
import { computed, effect, signal, untracked } from "@preact/signals";
import type { Files } from "../../worker/messages";
import { project } from "../projects/project";
import { askAssembler, attempt, projectFiles } from "./assembler";
import { showing, view } from "./documents";
import { decorationLayer } from "./layers";
import { offsetsOf, type SourceRange } from "./places";

export type Level = "error" | "warning" | "note" | "hint";

export interface Problem {
  level: Level;
  message: string;
  range: SourceRange;
  notes: { message: string; range?: SourceRange }[];
}

export interface Report {
  /** The gravest are first.  Of very many, these are only some. */
  problems: Problem[];
  counts: Record<Level, number>;
}

const PAUSE_MS = 600;
const SLOW_MS = 2000;

/** It is about `files`, which may since have been edited. */
export const report = signal<(Report & { files: Files }) | undefined>(undefined);

export const isReportFresh = computed(() => report.value?.files === projectFiles.value);

/** The report has been out of date for long enough that the user should know. */
export const isReportLate = signal(false);

const underlines = decorationLayer();
export const problemMarks: Extension = underlines.field;

/** Those that touch a part of the text, wherever edits have moved them.  The gravest is first. */
export function problemsBetween(state: EditorState, from: number, to: number): Problem[] {
  const found = new Set<Problem>();
  state.field(underlines.field, false)?.between(from, to, (_from, _to, mark) => {
    found.add(mark.spec.problem);
  });
  return report.peek()?.problems.filter((problem) => found.has(problem)) ?? [];
}

function underline(state: EditorState, problem: Problem): Range<Decoration> {
  const { from, to } = offsetsOf(state.doc, problem.range);
  const mark = Decoration.mark({ class: `underlined ${problem.level}`, problem });
  if (from < to) {
    return mark.range(from, to);
  }

  // What is missing is marked on the character before it, or else on its empty line.
  const line = state.doc.lineAt(from);
  if (line.length === 0) {
    return Decoration.line({ class: `underlined-gap ${problem.level}`, problem }).range(from);
  }
  return from > line.from ? mark.range(from - 1, from) : mark.range(from, from + 1);
}

function drawProblems(problems: readonly Problem[], path: string): void {
  const ranges = problems
    .filter((problem) => problem.range.path === path)
    .map((problem) => underline(view.state, problem));
  view.dispatch({ effects: underlines.set.of(Decoration.set(ranges, true)) });
}

export async function checkNow(): Promise<void> {
  const files = projectFiles.peek();
  const answer = await askAssembler<Report>("sourceProblems", {});
  if (answer) {
    report.value = { ...answer, files };
  }
}

export function startProblems(): void {
  computed(() => project.value.id).subscribe(() => {
    report.value = undefined;
  });

  let pause: ReturnType<typeof setTimeout> | undefined;
  computed(() => [projectFiles.value, project.value.id, attempt.value]).subscribe(() => {
    clearTimeout(pause);
    pause = setTimeout(() => void checkNow(), report.peek() ? PAUSE_MS : 0);
  });

  effect(() => {
    isReportLate.value = false;
    if (isReportFresh.value || !projectFiles.value) {
      return undefined;
    }
    const timer = setTimeout(() => {
      isReportLate.value = true;
    }, SLOW_MS);
    return () => clearTimeout(timer);
  });

  // A report's places are right only for the text that it is about.
  effect(() => {
    const [latest, { path }] = [report.value, showing.value];
    if (latest?.files.get(path) === projectFiles.peek().get(path)) {
      untracked(() => drawProblems(latest?.problems ?? [], path));
    }
  });
}
