// A problem in words, and the changes that the core offers for it.
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Files } from "../../worker/messages";
import { announce } from "../notices";
import { Drawing } from "../widgets/icon";
import { askAssembler, projectFiles } from "./assembler";
import { askAtCursor } from "./cursor_questions";
import { applyEdits, view } from "./documents";
import { goTo, jumpTo } from "./jumps";
import { type Edit, nameOfPlace, pointAt, type SourceRange } from "./places";
import { closePopup, showDialog, showNote } from "./popup";
import { checkNow, isReportFresh, type Level, type Problem, report } from "./problems";
import { clipped } from "./words";

interface Fix {
  title: string;
  edits: Edit[];
}

/** Fixes are right only for the files that they were found in. */
interface Offer {
  fixes: Fix[];
  files: Files;
}

const LONGEST_MESSAGE = 500;
const MOST_FIXES = 8;

const CIRCLE = "M8 2a6 6 0 1 0 0 12A6 6 0 0 0 8 2z";
const LEVEL_DRAWINGS: Record<Level, string> = {
  error: `${CIRCLE}M6 6l4 4M10 6l-4 4`,
  warning: "M8 2.2l6.3 11H1.7zM8 6.7v2.8M8 11.3v.1",
  note: `${CIRCLE}M8 7.5v3.3M8 5.2v.1`,
  hint: "M6.3 14h3.4M6 11.5c0-1.7-2-2.5-2-5.2a4 4 0 0 1 8 0c0 2.7-2 3.5-2 5.2z",
};

export function LevelIcon({ level }: { level: Level }): JSX.Element {
  return (
    <span class={`level ${level}`}>
      <Drawing path={LEVEL_DRAWINGS[level]} />
    </span>
  );
}

export function Message({ problem }: { problem: Problem }): JSX.Element {
  return (
    <span class="message">
      <LevelIcon level={problem.level} />
      <span>
        <span class="unseen">{problem.level}: </span>
        {clipped(problem.message, LONGEST_MESSAGE)}
      </span>
    </span>
  );
}

function PlaceLink({ range }: { range: SourceRange }): JSX.Element {
  return (
    <button type="button" class="link" onClick={() => jumpTo(range)}>
      {nameOfPlace(range)}
    </button>
  );
}

export function MessageAndNotes({ problem }: { problem: Problem }): JSX.Element {
  return (
    <div>
      <Message problem={problem} />
      {problem.notes.map(({ message, range }, index) => (
        <p class="problem-note" key={index}>
          {range && <PlaceLink range={range} />} {clipped(message, LONGEST_MESSAGE)}
        </p>
      ))}
    </div>
  );
}

// ---- Fixes ----

function FixButtons({ fixes, files }: Offer): JSX.Element {
  const take = (fix: Fix): void => {
    view.focus();
    closePopup();
    if (files === projectFiles.peek()) {
      applyEdits(fix.edits);
      announce(`Done: ${fix.title}`);
    }
  };

  // Two problems on a line may have one cure.
  const distinct = new Map(fixes.map((fix) => [JSON.stringify(fix), fix]));
  return (
    <>
      {[...distinct].slice(0, MOST_FIXES).map(([key, fix]) => (
        <button type="button" class="fix" key={key} onClick={() => take(fix)}>
          {clipped(fix.title, LONGEST_MESSAGE)}
        </button>
      ))}
    </>
  );
}

export function FixesOfLine({ path, line }: { path: string; line: number }): JSX.Element | null {
  const offer = useSignal<Offer | undefined>(undefined);
  const files = projectFiles.value;
  const isFresh = isReportFresh.value;

  useEffect(() => {
    let isWanted = isFresh;
    offer.value = undefined;
    void askAssembler<{ fixes: Fix[] }>("sourceFixes", { path, line }, () => isWanted).then(
      (answer) => {
        offer.value = answer && { fixes: answer.fixes, files };
      },
    );
    return () => {
      isWanted = false;
    };
  }, [path, line, files, isFresh]);

  if (offer.value?.files !== files || offer.value.fixes.length === 0) {
    return null;
  }
  return (
    <div class="fixes">
      <FixButtons {...offer.value} />
    </div>
  );
}

export async function offerFixes(): Promise<void> {
  const answer = await askAtCursor<{ fixes: Fix[] }>("sourceFixes");
  if (answer?.fixes.length === 0) {
    showNote("There is no quick fix for this line.");
  } else if (answer) {
    showDialog(
      "Quick fixes",
      <div class="choices">
        <FixButtons fixes={answer.fixes} files={projectFiles.peek()} />
      </div>,
    );
  }
}

// ---- From one problem to the next ----

function compareRanges(one: Pick<SourceRange, "path" | "start">, other: SourceRange): number {
  if (one.path !== other.path) {
    return one.path < other.path ? -1 : 1;
  }
  return one.start.line - other.start.line || one.start.column - other.start.column;
}

/** Hints are visited only when there is nothing graver. */
export async function goToNextProblem(): Promise<void> {
  if (!isReportFresh.peek()) {
    await checkNow();
  }
  if (!isReportFresh.peek()) {
    return;
  }

  const all = report.peek()?.problems ?? [];
  const grave = all.filter((problem) => problem.level !== "hint");
  const ordered = (grave.length > 0 ? grave : all).toSorted((one, other) =>
    compareRanges(one.range, other.range),
  );

  const start = pointAt(view.state);
  const here = { path: start.path, start };
  const next = ordered.find((problem) => compareRanges(here, problem.range) < 0) ?? ordered[0];
  if (next) {
    goTo(next.range);
    announce(`${nameOfPlace(next.range)}: ${next.level}: ${clipped(next.message)}`);
  } else {
    showNote("There are no problems.");
  }
}
