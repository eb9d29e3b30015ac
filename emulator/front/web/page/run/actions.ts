// What the run bar's buttons do, when they can, and their keys.
import { computed, signal } from "@preact/signals";
import { announce } from "../notices";
import { project } from "../projects/project";
import { areSettingsChanged, buildAndRun, forgetBuild } from "./building";
import {
  isAtRest,
  isSourceEdited,
  pauseJob,
  presentStep,
  runJob,
  runState,
  stopRun,
} from "./session";
import { lastFault } from "./stops";

export interface RunAction {
  name: string;
  /** As aria-keyshortcuts spells them. */
  keys: readonly string[];
  isPossible: () => boolean;
  act: () => void;
}

export const stepsByInstruction = signal(false);

export const isMoving = computed(() => ["running", "waiting"].includes(runState.value));

/** The machine is not what a new run would start with. */
export const isOutOfDate = computed(() => isSourceEdited.value || areSettingsChanged.value);

export const canContinue = computed(() => runState.value === "paused" && !isOutOfDate.value);

function runFromStart(): void {
  void buildAndRun("run", {}, { isPaced: true });
}

function runOrContinue(): void {
  if (canContinue.peek()) {
    lastFault.value = undefined;
    void runJob("runOn", {}, { isPaced: true });
  } else {
    runFromStart();
  }
}

function stepStartsRun(): boolean {
  const isOver = runState.value === "ended" || runState.value === "failed";
  return runState.value === "none" || (isOver && isOutOfDate.value);
}

function step(kind: string): void {
  void runJob("step", { kind, isByInstruction: stepsByInstruction.peek() });
}

function stepForwards(kind: string, key: string): RunAction {
  return {
    name: `Step ${kind}`,
    keys: [key],
    isPossible: () => runState.value === "paused" || stepStartsRun(),
    act: () => {
      if (stepStartsRun()) {
        void buildAndRun("run", { stopsAtMain: true }, {});
      } else {
        step(kind);
      }
    },
  };
}

function hasPast(): boolean {
  return runState.value !== "building" && presentStep.value > 0;
}

function stepBackwards(kind: string, key: string): RunAction {
  return {
    name: `Step back ${kind}`,
    keys: [key],
    isPossible: () => hasPast() && (isAtRest.value || runState.value === "waiting"),
    act: () => step(`back ${kind}`),
  };
}

export const ACTIONS = {
  run: {
    name: "Run",
    keys: ["Control+Enter", "F5"],
    isPossible: () => !isMoving.value || isOutOfDate.value,
    act: runOrContinue,
  },
  pause: { name: "Pause", keys: ["F6"], isPossible: () => isMoving.value, act: pauseJob },
  restart: {
    name: "Restart",
    keys: ["Control+Shift+Enter"],
    isPossible: () => runState.value !== "none",
    act: runFromStart,
  },
  stop: {
    name: "Stop",
    keys: ["Shift+F5"],
    isPossible: () => runState.value !== "none",
    act: () => {
      stopRun();
      announce("Stopped.");
    },
  },
  into: stepForwards("into", "F11"),
  over: stepForwards("over", "F10"),
  out: stepForwards("out", "Shift+F11"),
  backInto: stepBackwards("into", "Control+F11"),
  backOver: stepBackwards("over", "Control+F10"),
  backOut: stepBackwards("out", "Control+Shift+F11"),
  runBack: {
    name: "Continue backwards",
    keys: ["Shift+F6"],
    isPossible: hasPast,
    act: () => void runJob("runOn", { isBackwards: true }, { ignoresKeys: true }),
  },
} satisfies Record<string, RunAction>;

export function attempt(action: RunAction): void {
  if (action.isPossible()) {
    action.act();
  }
}

/** On a Mac, Command does as well as Control. */
function nameOfKey(event: KeyboardEvent): string {
  const control = event.ctrlKey || event.metaKey ? "Control+" : "";
  return `${control}${event.altKey ? "Alt+" : ""}${event.shiftKey ? "Shift+" : ""}${event.key}`;
}

function takeKey(event: KeyboardEvent): void {
  const key = nameOfKey(event);
  const action = Object.values<RunAction>(ACTIONS).find(({ keys }) => keys.includes(key));
  if (!action) {
    return;
  }

  // Even when nothing can be done, F5 must not load the page again.
  event.preventDefault();
  event.stopPropagation();
  if (!document.querySelector("dialog[open]")) {
    attempt(action);
  }
}

addEventListener("keydown", takeKey, { capture: true });

// A run belongs to its project.
const projectId = computed(() => project.value.id);
projectId.subscribe(() => {
  stopRun();
  forgetBuild();
});
