// How the run stands, and a slider from power-on to the latest step that it has reached.
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { buildFailure } from "./building";
import { momentGoal } from "./moment";
import { goToStep, latestStep, machineStatus, presentStep, runState } from "./session";
import { hasEndedByMistake, stateInWords } from "./stops";

/** Where the user has put the slider, until the machine has come there. */
const wanted = signal<{ step: number } | undefined>(undefined);

const countFormat = new Intl.NumberFormat("en");

async function seek(step: number): Promise<void> {
  const own = { step };
  wanted.value = own;
  await goToStep(step);
  if (wanted.peek() === own) {
    wanted.value = undefined;
  }
}

function positionInWords(step: number, last: number): string {
  const place = `Step ${countFormat.format(step)}`;
  return step === last ? place : `${place} of ${countFormat.format(last)}`;
}

function RunStateLabel(): JSX.Element {
  const failure = buildFailure.value;
  const hasErrors = runState.value === "none" && failure !== undefined && !failure.isForTests;
  const isBad = hasErrors || hasEndedByMistake.value;
  return (
    <p class="run-state" data-state={isBad ? "failed" : runState.value}>
      {hasErrors ? "Could not be built" : stateInWords.value}
    </p>
  );
}

export function Timeline(): JSX.Element {
  const hasRun = machineStatus.value !== undefined;
  const last = momentGoal.value ?? latestStep.value;
  const step = wanted.value?.step ?? presentStep.value;
  return (
    <div class="timeline">
      <RunStateLabel />
      <input
        type="range"
        aria-label="Timeline"
        aria-valuetext={positionInWords(step, last)}
        title="Drag to go back and forth in time"
        disabled={!hasRun}
        min={0}
        max={last}
        value={step}
        onInput={(event) => void seek(event.currentTarget.valueAsNumber)}
      />
      <p class="step-count">{hasRun ? positionInWords(presentStep.value, last) : "Timeline"}</p>
    </div>
  );
}
