// A job that starts by building the program of the shown file, from the text as it is now.
import { computed, signal } from "@preact/signals";
import { type SourceLine, shownPath } from "../navigation";
import { announce } from "../notices";
import { project, type RunSettings } from "../projects/project";
import { specsOfProject } from "../specs/spec_run";
import { type JobOptions, keptStops, machineStatus, runJob } from "./session";

export interface BuildError {
  message: string;
  place?: SourceLine | undefined;
}

interface BuildAnswer {
  path?: string;
  leftOut?: string[];
  lacksOnlyMain?: boolean;
  errorCount?: number;
  errors?: { message: string; path: string | null; line: number }[];
}

export interface BuildFailure {
  errorCount: number;
  /** Only the first few. */
  errors: BuildError[];
  files: ReadonlyMap<string, string>;
  /** Nothing is wrong: it is an exercise with no main program, and has a spec to run it. */
  isForTests: boolean;
}

export const RUN_BY_TESTS = "This exercise has no main program, so it is run by its tests.";

/** A file from the user's computer, which is no part of the project and may be any bytes. */
export const uploadedInput = signal<{ name: string; bytes: Uint8Array } | undefined>(undefined);

export const buildFailure = signal<BuildFailure | undefined>(undefined);

/** The project's sources that are no part of the latest program to be built. */
export const leftOutSources = signal<readonly string[]>([]);

/** What the latest build was asked for.  The first of the paths that is in a program counts. */
export const lastBuild = signal<
  { paths: string[]; settings: RunSettings; input: string | Uint8Array } | undefined
>(undefined);

// A spec's case may bring a machine too.
machineStatus.subscribe((machine) => {
  if (machine) {
    buildFailure.value = undefined;
  }
});

function presentInput(): string | Uint8Array {
  const { files, settings } = project.value;
  return uploadedInput.value?.bytes ?? files.get(settings.inputPath) ?? settings.inputText;
}

/** In a way that only a new run can follow. */
export const areSettingsChanged = computed(() => {
  const built = lastBuild.value;
  const { rows, columns, isChecked } = project.value.settings;
  if (!built || !machineStatus.value?.isAsRequested) {
    return false;
  }

  const { settings } = built;
  const isSame =
    settings.rows === rows && settings.columns === columns && settings.isChecked === isChecked;
  return !isSame || built.input !== presentInput();
});

/** The shown file may be a spec, or the monitor's.  Then the program is the last that was run. */
function pathsToTry(): string[] {
  const { files } = project.peek();
  const paths = [shownPath.peek(), ...(lastBuild.peek()?.paths ?? []), ...files.keys()];
  return [...new Set(paths)].filter((path) => files.has(path) && /\.[ah]$/i.test(path));
}

function failureOf(answer: BuildAnswer): Pick<BuildFailure, "errorCount" | "errors"> | undefined {
  if (answer.path === undefined) {
    const message = "There is no source to run. The name of a source ends in .a";
    return { errorCount: 1, errors: [{ message }] };
  }

  const errors = (answer.errors ?? []).map(({ message, path, line }) => ({
    message,
    place: path && line > 0 ? { path, line } : undefined,
  }));
  return answer.errorCount ? { errorCount: answer.errorCount, errors } : undefined;
}

function noteLeftOut(answer: BuildAnswer): void {
  leftOutSources.value = answer.leftOut ?? [];
}

/** Returns whether the program was built, and its job ran to the end. */
export async function buildAndRun(
  name: string,
  request: object,
  options: JobOptions,
  paths = pathsToTry(),
): Promise<boolean> {
  const { files, settings } = project.peek();
  const build = { paths, settings, input: presentInput() };
  lastBuild.value = build;
  buildFailure.value = undefined;

  const answer = await runJob<BuildAnswer>(
    name,
    { keptStops: keptStops.peek(), ...request, ...build },
    { ...options, builds: true, onAnswer: noteLeftOut },
  );
  const failure = answer && failureOf(answer);
  if (failure) {
    const isForTests = answer.lacksOnlyMain === true && specsOfProject().length > 0;
    buildFailure.value = { ...failure, files, isForTests };
    announce(
      isForTests ? RUN_BY_TESTS : `The program could not be built. ${failure.errors[0]?.message}`,
    );
  }
  return answer !== undefined && !failure;
}

export function forgetBuild(): void {
  lastBuild.value = undefined;
  buildFailure.value = undefined;
  uploadedInput.value = undefined;
  keptStops.value = [];
}
