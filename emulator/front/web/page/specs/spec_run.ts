// Running a spec on the project, and opening one of its cases in the debugger.
import { effect, signal } from "@preact/signals";
import { CoreWorker } from "../core_worker";
import { chosenPanel } from "../navigation";
import { announce, notify } from "../notices";
import { project } from "../projects/project";
import { lastStop, machineCore, machineStatus, runJob, runState, stopRun } from "../run/session";

export interface Mistake {
  message: string;
  path: string | null;
  line: number;
}

export interface SpecCase {
  name: string;
  maxScore: number;
  isHidden: boolean;
}

export interface Verdict {
  hasPassed: boolean;
  score: number;
  output: string;
  screen: string | null;
}

interface Opening {
  mistakes: Mistake[];
  cases?: SpecCase[];
  maxScore?: number;
}

interface Progress {
  verdicts: Verdict[];
  /** These two come with the last verdict. */
  problem?: string;
  warnings?: string;
}

export interface SpecResults extends Opening, Progress {
  path: string;
  projectId: string;
  files: ReadonlyMap<string, string>;
}

/** The most that is shown of what a case printed. */
export const MOST_CHARACTERS = 20_000;

export const results = signal<SpecResults | undefined>(undefined);
export const isTesting = signal(false);

/** The failed case whose run the debugger has. */
export const openedCase = signal<{ name: string; output: string } | undefined>(undefined);

machineStatus.subscribe((machine) => {
  if (!machine || machine.isNew) {
    openedCase.value = undefined;
  }
});

const testingCore = new CoreWorker("The test", () => {
  isTesting.value = false;
});

/** One that has no case is only a few steps that others share, unless it is the only one. */
export function specsOfProject(): string[] {
  const all = [...project.value.files].filter(([path]) => /\.spec$/i.test(path));
  const withCases = all.filter(([, text]) => /^\s*case\b/m.test(text));
  const largestFirst = (withCases.length > 0 ? withCases : all).toSorted(
    ([, one], [, other]) => other.length - one.length,
  );
  return largestFirst.map(([path]) => path);
}

export function scoreOf({ verdicts }: SpecResults): number {
  const sum = verdicts.reduce((total, verdict) => total + verdict.score, 0);
  return Math.max(0, Number(sum.toPrecision(12)));
}

export function stopTests(): void {
  testingCore.replace();
}

export async function runTests(path: string): Promise<void> {
  const { files, id } = project.peek();
  stopTests();
  isTesting.value = true;
  results.value = undefined;

  testingCore.setFiles(files);
  const opening = await testingCore.ask<Opening>("beginSpec", { path });
  let sofar: SpecResults = { ...opening, path, projectId: id, files, verdicts: [] };
  results.value = sofar;
  while (opening.cases && sofar.verdicts.length < opening.cases.length) {
    const progress = await testingCore.ask<Progress>("advanceSpec");
    if (progress.verdicts.length > 0) {
      sofar = { ...sofar, ...progress, verdicts: sofar.verdicts.concat(progress.verdicts) };
      results.value = sofar;
    }
  }

  stopTests();
  announce(opening.cases ? `${scoreOf(sofar)} of ${opening.maxScore} points` : "The spec is wrong");
}

/** The case is run again, on the files as they are now, in the worker that the debugger uses. */
export async function debugCase(path: string, name: string): Promise<void> {
  stopRun();
  runState.value = "building";
  machineCore.setFiles(project.peek().files);
  const opening = await machineCore.ask<Opening>("beginSpec", { path, only: name });

  // Several cases may have the name, and the first of them to fail is the one.
  let verdict: Verdict | undefined;
  for (let left = opening.cases?.length ?? 0; left > 0 && verdict?.hasPassed !== false; ) {
    const { verdicts } = await machineCore.ask<Progress>("advanceSpec");
    verdict = verdicts.at(-1) ?? verdict;
    left -= verdicts.length;
  }

  runState.value = "none";
  const adopted = verdict && (await runJob<{ hasMachine: boolean }>("adoptCase"));
  if (!adopted?.hasMachine) {
    notify("That case runs no program now, so there is nothing to debug. Run the tests again.");
    return;
  }

  chosenPanel.value = "Stack";
  if (verdict?.hasPassed) {
    notify("That case passes now. The debugger is at its end.");
  } else {
    openedCase.value = { name, output: verdict?.output.slice(0, MOST_CHARACTERS) ?? "" };
  }

  // A routine that the case called has returned, and its last line is what there is to see.
  const isAfterCall = runState.peek() === "paused" && machineStatus.peek()?.isOutOfSight;
  if (isAfterCall && !lastStop.peek()?.fault) {
    await runJob("step", { kind: "back into" }, { ignoresKeys: true });
  }
}

effect(() => {
  const { id } = project.value;
  if (results.peek() && results.peek()?.projectId !== id) {
    stopTests();
    results.value = undefined;
  }
});
