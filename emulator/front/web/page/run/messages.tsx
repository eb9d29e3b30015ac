// What there is to say about a run, above the display.  There it never moves the text being edited.
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { chosenPanel, reveal, type SourceLine, shownPath } from "../navigation";
import { listed } from "../projects/names";
import { project } from "../projects/project";
import { openedCase, runTests, specsOfProject } from "../specs/spec_run";
import {
  areSettingsChanged,
  type BuildFailure,
  buildFailure,
  leftOutSources,
  RUN_BY_TESTS,
} from "./building";
import { breakpointProblem, isSourceEdited, lastStop, machineStatus } from "./session";
import { actionOfFault, checksNews, isFaultMarked, lastFault, type RunFault } from "./stops";

function GoToLine({ place, text }: { place: SourceLine; text: string }): JSX.Element {
  return (
    <button type="button" onClick={() => reveal(place, true)}>
      {text}
    </button>
  );
}

/** A spec may bring what the program lacks. */
function showTests(): void {
  chosenPanel.value = "Tests";
}

function RunByTests(): JSX.Element {
  const [spec] = specsOfProject();
  const run = (path: string): void => {
    showTests();
    buildFailure.value = undefined;
    void runTests(path);
  };

  return (
    <div class="run-message">
      <p>{RUN_BY_TESTS}</p>
      {spec !== undefined && (
        <button type="button" onClick={() => run(spec)}>
          Run its tests
        </button>
      )}
    </div>
  );
}

function BuildErrors({ failure }: { failure: BuildFailure }): JSX.Element {
  const { errors, errorCount } = failure;
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => element.current?.scrollIntoView({ block: "nearest" }), [failure]);

  const isAsBuilt = (path: string): boolean =>
    failure.files.get(path) === project.value.files.get(path);
  const first = errors.find(({ place }) => place)?.place;
  const isEdited = failure.files !== project.value.files;
  const count = errorCount === 1 ? "an error" : `${errorCount} errors`;
  return (
    <div class={isEdited ? "run-message" : "run-message bad"} ref={element}>
      <p>
        <strong>{isEdited ? `The last build had ${count}.` : `The program has ${count}.`}</strong>
      </p>
      {first && isAsBuilt(first.path) && <GoToLine place={first} text="Go to the first error" />}
      {!first && specsOfProject().length > 0 && (
        <button type="button" onClick={showTests}>
          Go to the tests
        </button>
      )}
      <ul>
        {errors.map(({ place, message }, index) => (
          <li key={index}>
            {place && <GoToLine place={place} text={`${place.path}:${place.line}`} />} {message}
          </li>
        ))}
        {errorCount > errors.length && <li>and {errorCount - errors.length} more</li>}
      </ul>
    </div>
  );
}

/** For a fault that cannot be seen in the editor. */
function FaultMessage({ fault }: { fault: RunFault }): JSX.Element {
  const action = actionOfFault(fault);
  return (
    <div class="run-message bad">
      <p>{fault.summary}</p>
      {fault.place && isFaultMarked.value && <GoToLine place={fault.place} text="Show its line" />}
      <button type="button" onClick={action.run}>
        {action.label}
      </button>
      <details>
        <summary>Explanation</summary>
        <pre>{fault.report}</pre>
      </details>
    </div>
  );
}

function CaseMessage({ name, output }: { name: string; output: string }): JSX.Element {
  return (
    <div class="run-message">
      <details>
        <summary>This is the run of the failed case “{name}”.</summary>
        <pre>{output}</pre>
      </details>
    </div>
  );
}

function remarks(): string[] {
  const stop = lastStop.value;
  const texts = [breakpointProblem.value, checksNews.value];
  if (stop?.reason === "other" && !stop.fault) {
    texts.push(stop.summary.charAt(0).toUpperCase() + stop.summary.slice(1));
  }

  const leftOut = leftOutSources.value.filter((path) => project.value.files.has(path));
  if (leftOut.length > 0 && machineStatus.value?.isAsRequested) {
    texts.push(`This run leaves out ${listed(leftOut)}. A download has every file.`);
  }

  if (isSourceEdited.value) {
    texts.push("You have edited the source since this run began. Run uses the new text.");
  } else if (areSettingsChanged.value) {
    texts.push(
      "The settings or the input have changed since this run began. Run uses the new ones.",
    );
  }
  return texts.filter((text) => text !== "");
}

export function RunMessages(): JSX.Element | null {
  const failure = buildFailure.value;
  const isInEditor = isFaultMarked.value && lastFault.value?.place?.path === shownPath.value;
  const fault = isInEditor ? undefined : lastFault.value;
  const texts = remarks();
  if (!failure && !fault && !openedCase.value && texts.length === 0) {
    return null;
  }

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so keys must reach it
    <section class="run-messages" aria-label="About this run" tabIndex={0}>
      {failure && (failure.isForTests ? <RunByTests /> : <BuildErrors failure={failure} />)}
      {openedCase.value && <CaseMessage {...openedCase.value} />}
      {fault && <FaultMessage fault={fault} />}
      {texts.map((text) => (
        <p class="run-message remark" key={text}>
          {text}
        </p>
      ))}
    </section>
  );
}
