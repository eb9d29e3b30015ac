// A moment of a run as plain JSON, for a link that also holds the project's files and settings.
import { signal } from "@preact/signals";
import { notify } from "../notices";
import { project } from "../projects/project";
import { areSettingsChanged, buildAndRun, lastBuild, uploadedInput } from "./building";
import { builtTexts, isSourceEdited, machineCore, machineStatus } from "./session";

export interface Moment {
  /** A file of the program. */
  path: string;
  step: number;
  /** The step at which each arrived, and its code; in order. */
  keys: [number, number][];
  /** Of the registers and memory. */
  fingerprint: number;
}

interface MomentAnswer extends Omit<Moment, "path"> {
  isEdited: boolean;
}

export const MOST_MOMENT_STEPS = 1_000_000_000;
export const MOST_MOMENT_KEYS = 100_000;

/** The step that is being gone to. */
export const momentGoal = signal<number | undefined>(undefined);

async function askForMoment(): Promise<MomentAnswer | undefined> {
  const answer = await machineCore.ask<Partial<MomentAnswer>>("presentMoment");
  return answer.keys ? (answer as MomentAnswer) : undefined;
}

function whyNotReproducible(answer: MomentAnswer): string | undefined {
  if (answer.isEdited) {
    return "you have changed registers, memory or input by hand";
  }
  if (!machineStatus.peek()?.isAsRequested) {
    return "a test or a command started this run";
  }
  if (isSourceEdited.peek() || areSettingsChanged.peek()) {
    return "the source or the settings have changed since this run began";
  }
  if (uploadedInput.peek()) {
    return "the input is a file from this computer";
  }
  if (answer.step > MOST_MOMENT_STEPS || answer.keys.length > MOST_MOMENT_KEYS) {
    return "the run is too long";
  }
  return undefined;
}

/** Undefined if there is no run.  So too if a link could not reproduce it, and `tell` is told why. */
export async function presentMoment(
  tell: (sentence: string) => void = notify,
  refusal = "A link cannot hold this moment",
): Promise<Moment | undefined> {
  if (!machineStatus.peek()) {
    return undefined;
  }

  const answer = await askForMoment();
  const problem = answer ? whyNotReproducible(answer) : "the debugger is busy with the run's past";
  const path = lastBuild.peek()?.paths.find((each) => builtTexts.peek().has(each));
  if (problem || !answer || path === undefined) {
    tell(`${refusal}, because ${problem ?? "its program is not known"}.`);
    return undefined;
  }
  return { path, step: answer.step, keys: answer.keys, fingerprint: answer.fingerprint };
}

function isCount(value: unknown, most: number): value is number {
  return Number.isInteger(value) && (value as number) >= 0 && (value as number) <= most;
}

function areKeys(keys: unknown, lastStep: number): boolean {
  if (!Array.isArray(keys) || keys.length > MOST_MOMENT_KEYS) {
    return false;
  }

  return keys.every((key: unknown, index) => {
    if (!Array.isArray(key) || !isCount(key[0], lastStep) || !isCount(key[1], 255)) {
      return false;
    }
    return index === 0 || keys[index - 1][0] <= key[0];
  });
}

function isMoment(value: unknown): value is Moment {
  const { path, step, keys, fingerprint } = (value ?? {}) as Record<string, unknown>;
  if (typeof path !== "string" || !project.peek().files.has(path)) {
    return false;
  }
  return isCount(step, MOST_MOMENT_STEPS) && areKeys(keys, step) && isCount(fingerprint, 2 ** 32);
}

/** In the open project.  It takes anything, and tells the user of whatever goes wrong. */
export async function goToMoment(moment: unknown): Promise<void> {
  if (!isMoment(moment)) {
    const most = MOST_MOMENT_STEPS.toLocaleString("en");
    notify(`The link's moment is damaged, or is past the limit of ${most} steps. Nothing was run.`);
    return;
  }

  const { path, step, keys } = moment;
  momentGoal.value = step;
  const isDone = await buildAndRun("goToMoment", { step, keys }, { ignoresKeys: true }, [path]);
  if (momentGoal.peek() === step) {
    momentGoal.value = undefined;
  }

  const reached = isDone ? await askForMoment() : undefined;
  if (reached && (reached.step !== step || reached.fingerprint !== moment.fingerprint)) {
    notify(
      "The program ran differently here, so this is not the moment that the link was made at.",
    );
  }
}
