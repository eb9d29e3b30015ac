// What lies under the text: the problem of the cursor's line, the list of all problems, and a strip
// that counts them and has the editor's few controls.
import { completionStatus } from "@codemirror/autocomplete";
import { computed, signal } from "@preact/signals";
import type { JSX } from "preact";
import { Drawing } from "../widgets/icon";
import { ActionMenu } from "./action_menu";
import { attempt, projectFiles, uncheckedFiles } from "./assembler";
import { showsBytes } from "./colours";
import { shownState } from "./documents";
import { FixesOfLine, LevelIcon, Message, MessageAndNotes } from "./fixes";
import { canGoBack, goBack, goTo } from "./jumps";
import { nameOfPlace } from "./places";
import { moveAmongButtons } from "./popup";
import {
  isReportFresh,
  isReportLate,
  type Level,
  problemsBetween,
  type Report,
  report,
} from "./problems";
import { counted } from "./words";
import "./strip.css";

const LEVELS: readonly Level[] = ["error", "warning", "note", "hint"];

const isListOpen = signal(false);

const isUnchecked = computed(
  () => !isReportFresh.value && uncheckedFiles.value === projectFiles.value,
);

/** Not for a name that is half typed, nor for a hint unless the user is going through the list. */
const problemAtCursor = computed(() => {
  const state = shownState.value;
  if (completionStatus(state) === "active") {
    return undefined;
  }

  const line = state.doc.lineAt(state.selection.main.head);
  const [problem] = problemsBetween(state, line.from, line.to);
  return problem?.level !== "hint" || isListOpen.value ? problem : undefined;
});

function ProblemAtCursor(): JSX.Element | null {
  const problem = problemAtCursor.value;
  if (!problem) {
    return null;
  }
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so keys must reach it
    <section class="line-problem" aria-label="Problem on this line" tabIndex={0}>
      <MessageAndNotes problem={problem} />
      <FixesOfLine path={problem.range.path} line={problem.range.start.line} />
    </section>
  );
}

function ProblemList({ problems, counts }: Report): JSX.Element {
  const total = LEVELS.reduce((sum, level) => sum + counts[level], 0);
  return (
    <section class="problem-list" aria-label="Problems">
      {total === 0 && <p class="hint">Mistakes in any file are listed here as you type.</p>}
      <ul onKeyDown={(event) => moveAmongButtons(event, event.currentTarget)}>
        {problems.map((problem, index) => (
          <li key={index}>
            <button
              type="button"
              class="quiet"
              tabIndex={index === 0 ? 0 : -1}
              onClick={() => goTo(problem.range)}
            >
              <Message problem={problem} />
              <span class="place">{nameOfPlace(problem.range)}</span>
            </button>
          </li>
        ))}
      </ul>
      {total > problems.length && (
        <p class="hint">
          These are the first {problems.length} of {counted(total, "problem")}.
        </p>
      )}
    </section>
  );
}

function Counts(): JSX.Element {
  const counts = report.value?.counts;
  if (isUnchecked.value) {
    return <>Not checked</>;
  }
  if (!counts || isReportLate.value) {
    return <>Checking…</>;
  }

  return (
    <>
      {counts.error + counts.warning === 0 && (
        <span class="count">
          <span class="level good">
            <Drawing path="M3.5 8.5l3 3 6-7" />
          </span>
          No errors{" "}
        </span>
      )}
      {LEVELS.filter((level) => counts[level] > 0).map((level) => (
        <span class={`count count-of-${level}`} key={level}>
          <LevelIcon level={level} />
          {counted(counts[level], level)}{" "}
        </span>
      ))}
    </>
  );
}

function toggle(flag: { value: boolean }): void {
  flag.value = !flag.value;
}

function checkAgain(): void {
  uncheckedFiles.value = undefined;
  attempt.value++;
}

export function Strip(): JSX.Element {
  return (
    <>
      <ProblemAtCursor />
      {isListOpen.value && report.value && <ProblemList {...report.value} />}
      <div class="editor-strip">
        <button
          type="button"
          class="quiet counts"
          title="List the problems"
          aria-expanded={isListOpen.value}
          onClick={() => toggle(isListOpen)}
        >
          <span class="unseen">Problems: </span>
          <Counts />
        </button>
        {isUnchecked.value && (
          <button type="button" onClick={checkAgain}>
            Check again
          </button>
        )}
        <p id="editor-way-out">Esc, then Tab, leaves the editor.</p>
        {canGoBack.value && (
          <button type="button" class="quiet" title="Go back to where you were" onClick={goBack}>
            <Drawing path="M13 8H3M7 4L3 8l4 4" />
            Go back
          </button>
        )}
        <button
          type="button"
          class="quiet"
          title="Show the bytes that each line became"
          aria-pressed={showsBytes.value}
          onClick={() => toggle(showsBytes)}
        >
          Bytes
        </button>
        <ActionMenu />
      </div>
    </>
  );
}
