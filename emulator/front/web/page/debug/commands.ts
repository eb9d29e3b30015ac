// Carries out the lines that are typed in the Commands tab.  core/views/commands.c is the other half.
import { effect, signal } from "@preact/signals";
import { breakpoints } from "../marks";
import type { SourceLine } from "../navigation";
import { buildAndRun, buildFailure } from "../run/building";
import {
  chosenFrame,
  isSourceEdited,
  machineCore,
  machineStatus,
  presentStep,
  runJob,
  runState,
  typeKeys,
} from "../run/session";
import { addToLog, PrintedText } from "./command_log";
import { hasMachine } from "./machine_view";

interface CommandResult {
  hasSucceeded?: boolean;
  wantsQuit?: boolean;
  isRepeatable?: boolean;
  awaitsEnd?: boolean;
}

interface AsideAnswer extends CommandResult {
  printed?: string;
  isCut?: boolean;
}

/** A block such as `repeat` is open, so lines are being held. */
export const awaitsEnd = signal(false);

let repeatableLine = "";

/** Lines that are typed quickly are begun in order, and none overtakes the one before. */
let lastLineBegun: Promise<unknown> = Promise.resolve();

hasMachine.subscribe(() => {
  awaitsEnd.value = false;
});

function takeResult(line: string, result: CommandResult): void {
  repeatableLine = result.isRepeatable ? line : "";
  awaitsEnd.value = result.awaitsEnd ?? false;
  if (result.wantsQuit) {
    addToLog("printed", "There is nothing to quit in a page. The Stop button ends the run.");
  }
}

async function tryAside(line: string): Promise<boolean> {
  const answer = await machineCore.ask<AsideAnswer>("commandAside", { line });
  if (answer.printed === undefined) {
    return false;
  }

  addToLog(answer.hasSucceeded ? "printed" : "failed", answer.printed);
  addToLog("printed", answer.isCut ? "The rest is not shown." : "");
  takeResult(line, answer);

  // It may have typed a key that the program is waiting for.
  typeKeys([]);
  return true;
}

async function ensureMachine(): Promise<boolean> {
  if (machineStatus.peek() || (await buildAndRun("powerOn", {}, {}))) {
    return true;
  }

  const error = buildFailure.peek()?.errors[0];
  const place = error?.place ? `${error.place.path}:${error.place.line}: ` : "";
  addToLog("failed", error ? `The program could not be built. ${place}${error.message}` : "");
  return false;
}

/** So that `break` and `delete` show beside the source. */
async function followBreakpoints(): Promise<void> {
  type Changes = { added?: SourceLine[]; deleted?: SourceLine[] };
  const { added = [], deleted = [] } = await machineCore.ask<Changes>("takeBreakpointsOfCommands");
  const isKept = (place: SourceLine): boolean =>
    !deleted.some(({ path, line }) => path === place.path && line === place.line);

  if (added.length + deleted.length > 0) {
    breakpoints.value = [...breakpoints.peek().filter(isKept), ...added];
  }
}

async function runAsJob(line: string): Promise<void> {
  const printed = new PrintedText();
  const options = { isPaced: true, onPrint: (text: string) => printed.add(text) };
  const isDone = await runJob("command", { line, level: chosenFrame.peek() }, options);
  if (!machineStatus.peek()) {
    printed.flush("printed");
    addToLog("printed", "The run has been stopped.");
    return;
  }

  if (isDone && !isSourceEdited.peek()) {
    await followBreakpoints();
  }

  const result = isDone ? await machineCore.ask<CommandResult>("commandResult") : {};
  printed.flush(result.hasSucceeded === false ? "failed" : "printed");
  takeResult(line, result);
}

/** Once a command has set the program going, the next line need not wait for it to stop. */
async function untilDoneOrRunning(command: Promise<void>): Promise<void> {
  const lastStep = presentStep.peek();
  let stopWatching = (): void => {};
  const running = new Promise<void>((resolve) => {
    stopWatching = effect(() => {
      const isGoing = runState.value === "running" && presentStep.value !== lastStep;
      if (isGoing || runState.value === "waiting") {
        resolve();
      }
    });
  });

  await Promise.race([command, running]).finally(stopWatching);
}

async function begin(typed: string): Promise<void> {
  const line = typed.trim() === "" ? repeatableLine : typed;
  if (line === "") {
    return;
  }

  addToLog("typed", `${awaitsEnd.peek() ? "…" : ">"} ${line}`);
  if (await tryAside(line)) {
    return;
  }
  if (await ensureMachine()) {
    await untilDoneOrRunning(runAsJob(line));
  }
}

/** An empty line does the last command again, if that is one such as `step`. */
export function enterCommand(typed: string): void {
  const begun = lastLineBegun.then(() => begin(typed));
  lastLineBegun = begun.catch(() => {});
}
