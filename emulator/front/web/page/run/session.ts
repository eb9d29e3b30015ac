// The run: its worker, how it stands, and the loop that drives each job.
//
// A view looks again whenever `viewVersion` or `chosenFrame` changes:
//
//     const answer = await machineCore.ask("registers", { level: chosenFrame.value });
//
// Whatever moves or changes the machine is a job.  Its request is written with core/machine.h.
//
//     await runJob("command", { line }, { onPrint });
import { batch, computed, signal } from "@preact/signals";
import { CoreWorker, WorkerReplaced } from "../core_worker";
import { breakpoints } from "../marks";
import { project } from "../projects/project";
import { linesAsBuilt } from "./built_lines";
import { Pace } from "./pace";
import type { Activity, MachineStatus, Status, Stop } from "./status";

export type RunState = "none" | "building" | "running" | "waiting" | "paused" | "ended" | "failed";

/** While a program runs, views look again this often. */
const MS_BETWEEN_LOOKS = 200;

/** A program that does no more than this between two polls, such as counting them, is waiting. */
const MOST_STEPS_OF_WAITING = 50;

export const machineCore = new CoreWorker("The machine", forgetRun);

export const runState = signal<RunState>("none");
export const activity = signal<Activity>("done");

/** As it last was in the present. */
export const machineStatus = signal<MachineStatus | undefined>(undefined);
export const presentStep = computed(() => machineStatus.value?.step ?? 0);
export const latestStep = computed(() => machineStatus.value?.latestStep ?? 0);

/** There is a machine, and it is standing still. */
export const isAtRest = computed(() => ["paused", "ended", "failed"].includes(runState.value));

/** A level of the call stack, where 0 is the innermost.  Each stop chooses one, and so may a view. */
export const chosenFrame = signal(0);

export const viewVersion = signal(0);

/** Each is a new object.  There is none while the machine is moving. */
export const lastStop = signal<Stop | undefined>(undefined);
export const breakpointProblem = signal("");

/** The watchpoints and the like that commands have set, for the project's next run. */
export const keptStops = signal<readonly object[]>([]);

/** The project's files that the program was built from, as they were then. */
export const builtTexts = signal<ReadonlyMap<string, string>>(new Map());

/** If so, the program's lines may no longer be the editor's. */
export const isSourceEdited = computed(() =>
  [...builtTexts.value].some(([path, text]) => project.value.files.get(path) !== text),
);

export interface JobOptions {
  /** The request builds a program, or may take long for some other reason. */
  builds?: boolean;
  /** It keeps to the project's speed. */
  isPaced?: boolean;
  /** It is soon over, so the state does not become "running". */
  isBrief?: boolean;
  /** Typing does not reach the program. */
  ignoresKeys?: boolean;
  /** Takes the request's answer as soon as it comes. */
  onAnswer?: (answer: object) => void;
  /** Takes what a command prints, a piece at a time. */
  onPrint?: (text: string) => void;
}

interface Job extends JobOptions {
  files: ReadonlyMap<string, string>;
  pace: Pace;
  keys: number[];
  isCancelled: boolean;
  lookTime: number;
  /** The step of the fault that the user was being shown when it began. */
  seenFaultStep: number | undefined;
  lastPoll?: MachineStatus;
}

let job: Job | undefined;
let jobsAskedFor = 0;
let lastJobDone: Promise<unknown> = Promise.resolve();

/**
 * Pauses any job that is under way, sends the request, and drives the job that it begins, if any.
 * Gives the request's answer once that is over; or undefined if it was paused, stopped or
 * overtaken by another.
 */
export function runJob<Answer = object>(
  name: string,
  request: object = {},
  options: JobOptions = {},
): Promise<Answer | undefined> {
  if (runState.peek() === "building") {
    stopRun();
  } else if (!job?.isBrief) {
    pauseJob();
  }

  const number = ++jobsAskedFor;
  const done = lastJobDone.then(() =>
    number === jobsAskedFor ? carryOut<Answer>(name, request, options) : undefined,
  );
  lastJobDone = done.catch(() => {});
  return done;
}

/** Goes to a step that has been reached before.  Of many calls, only the newest is sure to count. */
export async function goToStep(step: number): Promise<void> {
  await runJob("seek", { step }, { isBrief: true, ignoresKeys: true });
}

export function pauseJob(): void {
  if (job) {
    job.isCancelled = true;
    job.pace.wake();
  }
}

/** Ends the run at once, whatever its worker is doing. */
export function stopRun(): void {
  machineCore.replace();
}

/** Returns whether there is a running program to take them. */
export function typeKeys(keys: readonly number[]): boolean {
  if (!job || job.ignoresKeys) {
    return false;
  }

  job.keys = job.keys.concat(keys);
  if (activity.peek() !== "running") {
    job.pace.wake();
  }
  return true;
}

function forgetRun(): void {
  pauseJob();
  job = undefined;
  jobsAskedFor++;
  showNoMachine();
}

function showNoMachine(): void {
  batch(() => {
    runState.value = "none";
    activity.value = "done";
    machineStatus.value = undefined;
    lastStop.value = undefined;
    breakpointProblem.value = "";
    builtTexts.value = new Map();
    chosenFrame.value = 0;
    viewVersion.value++;
  });
}

// ---- Driving a job ----

async function carryOut<Answer>(
  name: string,
  request: object,
  options: JobOptions,
): Promise<Answer | undefined> {
  const { files } = project.peek();
  const own: Job = {
    ...options,
    files,
    pace: new Pace(),
    keys: [],
    isCancelled: false,
    lookTime: 0,
    seenFaultStep: options.builds ? undefined : lastStop.peek()?.fault?.step,
  };
  job = own;
  if (options.builds) {
    batch(() => {
      showNoMachine();
      runState.value = "building";
    });
  }

  try {
    machineCore.setFiles(files);
    sendBreakpoints();
    const answer = await machineCore.ask<Answer>(name, request);
    options.onAnswer?.(answer as object);
    await drive(own);
    return own.isCancelled ? undefined : answer;
  } catch (error) {
    if (error instanceof WorkerReplaced) {
      return undefined;
    }
    throw error;
  } finally {
    job = undefined;
  }
}

/**
 * A mistake may itself end the run, as a bad return can, and then nothing is left to look at.  So
 * the run goes back to just before it, unless the user is going on from there or only replaying.
 */
function stepBeforeBadEnd(own: Job, { machine, stop }: Status): number | undefined {
  const fault = stop?.fault;
  if (!fault || !machine?.hasEnded || machine.hasFailed || own.ignoresKeys) {
    return undefined;
  }
  return fault.step < machine.step && fault.step !== own.seenFaultStep ? fault.step : undefined;
}

async function drive(own: Job): Promise<void> {
  let takesKeys = false;
  let badEnd: Stop | undefined;

  // Every job has one turn, so that a second step that comes quickly does not undo the first.
  let hasHadTurn = false;
  while (job === own) {
    const speed = own.isPaced ? project.peek().settings.speed : 0;
    const status: Status = await machineCore.ask("advance", {
      mostSteps: own.pace.stepsPerTurn(speed),
      keys: new Uint8Array(takesKeys ? own.keys.splice(0) : []),
      cancels: own.isCancelled && hasHadTurn,
    });

    const step = stepBeforeBadEnd(own, status);
    if (step !== undefined) {
      badEnd = status.stop;
      batch(() => takeStatus(own, { ...status, activity: "searching" }));
      await machineCore.ask("seek", { step });
      [own.isPaced, takesKeys, hasHadTurn] = [false, false, false];
      continue;
    }

    batch(() => takeStatus(own, badEnd ? { ...status, stop: badEnd } : status));
    if (status.activity === "done") {
      return;
    }

    hasHadTurn = true;
    takesKeys = status.machine !== undefined && !badEnd;
    if (!own.isCancelled) {
      await own.pace.waitAfter(status, speed, own.keys.length > 0);
    }
  }
}

function takeStatus(own: Job, status: Status): void {
  const { machine } = status;
  if (status.printed) {
    own.onPrint?.(status.printed);
  }
  if (status.breakpointProblems.length > 0) {
    breakpointProblem.value = status.breakpointProblems.join("\n");
  }
  if (status.keptStops) {
    keptStops.value = status.keptStops;
  }
  if (machine) {
    machineStatus.value = machine;
  }
  if (machine?.sources) {
    const sources = new Set(machine.sources);
    builtTexts.value = new Map([...own.files].filter(([path]) => sources.has(path)));
    sendBreakpoints();
  }

  if (status.activity !== "done") {
    showMotion(own, status);
  } else if (machine) {
    showRest(machine, status.stop);
  } else {
    showNoMachine();
  }
}

function isWaiting(own: Job, { activity, machine }: Status): boolean {
  if (activity !== "polling" || !machine || !own.lastPoll) {
    return activity === "idle";
  }

  const { step, display } = own.lastPoll;
  return machine.step - step <= MOST_STEPS_OF_WAITING && machine.display.cells === display.cells;
}

function showMotion(own: Job, status: Status): void {
  if (own.isBrief) {
    return;
  }

  activity.value = status.activity;
  runState.value = isWaiting(own, status) ? "waiting" : "running";
  lastStop.value = undefined;
  if (status.activity === "polling" && status.machine) {
    own.lastPoll = status.machine;
  }

  const now = performance.now();
  if (status.machine && (status.activity === "idle" || now >= own.lookTime)) {
    own.lookTime = now + MS_BETWEEN_LOOKS;
    chosenFrame.value = status.machine.level;
    viewVersion.value++;
  }
}

function showRest(machine: MachineStatus, stop: Stop | undefined): void {
  if (stop) {
    lastStop.value = stop;
  }

  if (machine.hasEnded) {
    runState.value = machine.hasFailed ? "failed" : "ended";
  } else {
    runState.value = lastStop.peek()?.fault?.isCrash ? "failed" : "paused";
  }

  activity.value = "done";
  chosenFrame.value = stop ? machine.level : machine.selectedLevel;
  viewVersion.value++;
}

// ---- Breakpoints ----

function sendBreakpoints(): void {
  const places = linesAsBuilt(breakpoints.peek(), builtTexts.peek(), project.peek().files);
  void machineCore.ask("setBreakpoints", { places });
}

breakpoints.subscribe(() => {
  breakpointProblem.value = "";
  if (job) {
    sendBreakpoints();
  }
});
