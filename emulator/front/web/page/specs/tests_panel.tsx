import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { reveal, shownPath } from "../navigation";
import { project } from "../projects/project";
import { Drawing } from "../widgets/icon";
import {
  debugCase,
  isTesting,
  type Mistake,
  MOST_CHARACTERS,
  results,
  runTests,
  type SpecCase,
  type SpecResults,
  scoreOf,
  specsOfProject,
  stopTests,
  type Verdict,
} from "./spec_run";
import "./specs.css";

const MOST_CASES = 300;
const TICK = "M3 8.5l3.5 3.5L13 4.5";
const CROSS = "M4 4l8 8M12 4l-8 8";

const chosenSpec = signal("");

function Printout({ text, label }: { text: string; label: string }): JSX.Element {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so keys must reach it
    <figure class="printout" aria-label={label} tabIndex={0}>
      <pre>{text.slice(0, MOST_CHARACTERS)}</pre>
    </figure>
  );
}

interface CaseProps {
  path: string;
  heading: SpecCase;
  verdict: Verdict | undefined;
  isExplained: boolean;
}

function CaseRow({ path, heading, verdict, isExplained }: CaseProps): JSX.Element {
  const outcome = verdict && (verdict.hasPassed ? "passed" : "failed");
  const summary = (
    <>
      <Drawing path={{ passed: TICK, failed: CROSS, waiting: "" }[outcome ?? "waiting"]} />
      <span class="case-name">
        {heading.name}
        {heading.isHidden && <span class="hint"> (hidden)</span>}
      </span>
      <span class="unseen">{outcome ?? "not run"}</span>
      <span class="case-points">
        {verdict?.score ?? "–"}/{heading.maxScore}
      </span>
    </>
  );

  if (!verdict?.output) {
    return (
      <li class={outcome}>
        <div class="case-line">{summary}</div>
      </li>
    );
  }
  return (
    <li class={outcome}>
      <details open={isExplained}>
        <summary class="case-line">{summary}</summary>
        <Printout text={verdict.output} label="What happened" />
        {verdict.screen?.trim() && <Printout text={verdict.screen} label="The display then" />}
        <button type="button" onClick={() => debugCase(path, heading.name)}>
          Open in the debugger
        </button>
      </details>
    </li>
  );
}

function Mistakes({ mistakes }: { mistakes: Mistake[] }): JSX.Element {
  return (
    <>
      <p>The spec itself has mistakes, so nothing was tested.</p>
      <ul>
        {mistakes.map(({ path, line, message }) => (
          <li key={`${path}:${line}:${message}`}>
            {path !== null && (
              <button type="button" class="place-link" onClick={() => reveal({ path, line }, true)}>
                {path}:{line}
              </button>
            )}{" "}
            {message}
          </li>
        ))}
      </ul>
    </>
  );
}

function Cases({ shown }: { shown: SpecResults }): JSX.Element {
  const { cases, verdicts, problem, warnings } = shown;
  if (!cases) {
    return <Mistakes mistakes={shown.mistakes} />;
  }

  const firstToExplain = verdicts.findIndex((verdict) => verdict.output !== "");
  return (
    <>
      {shown.files !== project.value.files && (
        <p class="hint">The files have changed since these tests ran.</p>
      )}
      {problem && <p class="test-problem">Nothing could be run ({problem}).</p>}
      {warnings && <Printout text={warnings} label="Warnings" />}
      <ol class="cases" aria-label="Cases">
        {cases.slice(0, MOST_CASES).map((heading, index) => (
          <CaseRow
            key={heading}
            path={shown.path}
            heading={heading}
            verdict={verdicts[index]}
            isExplained={index === firstToExplain}
          />
        ))}
      </ol>
      {cases.length > MOST_CASES && <p class="hint">Only the first {MOST_CASES} are listed.</p>}
    </>
  );
}

function Score({ shown }: { shown: SpecResults }): JSX.Element {
  const total = shown.cases?.length ?? 0;
  if (shown.verdicts.length < total) {
    return (
      <span class="hint">
        {isTesting.value ? "Finished" : "Stopped after"} {shown.verdicts.length} of {total} cases
      </span>
    );
  }
  return (
    <strong class="score">
      {scoreOf(shown)} of {shown.maxScore} points
    </strong>
  );
}

export function TestsPanel(): JSX.Element {
  const specs = specsOfProject();
  const path = [chosenSpec.value, shownPath.value].find((each) => specs.includes(each)) ?? specs[0];
  if (path === undefined) {
    return (
      <p class="hint">
        Tests are written in a spec, which is a file whose name ends in <code>.spec</code>. This
        project has none. The example GCD has a short one to start from.
      </p>
    );
  }

  const shown = results.value;
  return (
    <>
      <div class="panel-controls">
        <button type="button" onClick={isTesting.value ? stopTests : () => runTests(path)}>
          {isTesting.value ? "Stop the tests" : "Run the tests"}
        </button>
        {specs.length > 1 && (
          <select
            aria-label="Spec"
            value={path}
            onChange={(event) => {
              chosenSpec.value = event.currentTarget.value;
            }}
          >
            {specs.map((each) => (
              <option key={each}>{each}</option>
            ))}
          </select>
        )}
        {shown?.cases && <Score shown={shown} />}
      </div>
      {shown ? <Cases shown={shown} /> : <p class="hint">This runs each case of {path}.</p>}
    </>
  );
}
