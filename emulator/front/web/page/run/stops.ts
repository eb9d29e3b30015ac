// What follows from a stop: the marks on the source, and what a screen reader is told.
import { computed, effect, signal } from "@preact/signals";
import { faults, presentLine } from "../marks";
import { chosenPanel, reveal, type SourceLine } from "../navigation";
import { announce, type NoticeAction } from "../notices";
import { project } from "../projects/project";
import { momentGoal } from "./moment";
import { screenLines } from "./screen_text";
import {
  activity,
  builtTexts,
  chosenFrame,
  goToStep,
  isAtRest,
  lastStop,
  machineCore,
  machineStatus,
  presentStep,
  runState,
  viewVersion,
} from "./session";
import type { Stop, StopFault } from "./status";

/** At this many steps a second or fewer, the eye can follow the line as the program runs. */
const FASTEST_FOLLOWED_SPEED = 100;

const MOST_ANNOUNCED_CHARACTERS = 400;

export interface RunFault extends StopFault {
  summary: string;
  futures: number;
}

/** It stays while the user looks into the past for its cause. */
export const lastFault = signal<RunFault | undefined>(undefined);

/** What the checks have said that is no fault, such as that they have stopped looking. */
export const checksNews = signal("");

const lineOfFrame = signal<(SourceLine & { isCaller: boolean }) | undefined>(undefined);

/** Whether the editor's lines of that file are still the program's. */
export function isAsBuilt(path: string): boolean {
  const built = builtTexts.value.get(path);
  return built === undefined || built === project.value.files.get(path);
}

/** Its last step was a faulty one, so it did not finish. */
export const hasEndedByMistake = computed(
  () => runState.value === "ended" && lastFault.value?.step === presentStep.value - 1,
);

export const stateInWords = computed((): string => {
  const result = machineStatus.value?.result ?? 0;
  switch (runState.value) {
    case "none":
      return "Not running";
    case "building":
      return "Building…";
    case "running":
      return motionInWords();
    case "waiting":
      return "Waiting for a key";
    case "paused":
      return pauseInWords(lastStop.value);
    case "ended":
      if (hasEndedByMistake.value) {
        return "Ended by a mistake";
      }
      return result === 0 ? "Finished" : `Finished with result ${result}`;
    case "failed":
      return machineStatus.value?.hasEnded ? "Crashed" : "It would never end";
  }
});

function motionInWords(): string {
  if (momentGoal.value !== undefined) {
    return "Going to the moment…";
  }
  if (activity.value === "checking") {
    return "Checking the past…";
  }
  return activity.value === "searching" ? "Searching the past…" : "Running";
}

function pauseInWords(stop: Stop | undefined): string {
  if (stop?.fault) {
    return "Paused at a mistake";
  }
  if (stop?.reason === "breakpoint") {
    return "Paused at a breakpoint";
  }
  if (machineStatus.value?.step === 0) {
    return "Paused at power-on";
  }
  return machineStatus.value?.isOutOfSight ? "Paused in the monitor" : "Paused";
}

// ---- Faults ----

export function actionOfFault(fault: RunFault): NoticeAction {
  return { label: "Go to that moment", run: () => void goToStep(fault.step) };
}

let notedStop: Stop | undefined;

// One status may bring both a new machine and its fault, so one effect forgets and then notes.
effect(() => {
  const [machine, stop] = [machineStatus.value, lastStop.value];
  const isNewRun = !machine || machine.isNew;
  if (isNewRun) {
    checksNews.value = "";
  }
  if (isNewRun || machine.futures !== lastFault.peek()?.futures) {
    lastFault.value = undefined;
  }

  if (machine && stop && stop !== notedStop) {
    notedStop = stop;
    noteStop(stop, machine.futures);
  }
});

function noteStop({ fault, summary, checksNews: news }: Stop, futures: number): void {
  if (fault) {
    lastFault.value = { ...fault, summary, futures };
  }
  if (news) {
    checksNews.value = news;
  }
}

export const isFaultMarked = computed(() => {
  const place = lastFault.value?.place;
  return place !== undefined && isAsBuilt(place.path);
});

effect(() => {
  const fault = lastFault.value;
  if (fault?.place && isFaultMarked.value) {
    const { summary, report } = fault;
    faults.value = [{ ...fault.place, summary, report, actions: [actionOfFault(fault)] }];
  } else {
    faults.value = [];
  }
});

// ---- The present line ----

const hasPresentLine = computed(() => {
  const { speed } = project.value.settings;
  if (runState.value === "running") {
    return speed > 0 && speed <= FASTEST_FOLLOWED_SPEED;
  }
  return ["waiting", "paused", "failed"].includes(runState.value);
});

let lookCount = 0;
let toldStop: Stop | undefined;
let revealedLevel = 0;

async function findPresentLine(level: number, hasLine: boolean): Promise<void> {
  const look = ++lookCount;
  let place: SourceLine | undefined;
  if (hasLine) {
    ({ place } = await machineCore.ask<{ place?: SourceLine }>("lineOfFrame", { level }));
  }
  if (look !== lookCount) {
    return;
  }

  lineOfFrame.value = place && { ...place, isCaller: level > 0 };
  const stop = lastStop.peek();
  if (stop && stop !== toldStop) {
    toldStop = stop;
    tellOfStop(stop, place);
  } else if (level !== revealedLevel && isAtRest.peek()) {
    revealIfAsBuilt(place);
  }
  revealedLevel = level;
}

effect(() => {
  viewVersion.value;
  const [level, hasLine] = [chosenFrame.value, hasPresentLine.value];
  queueMicrotask(() => void findPresentLine(level, hasLine));
});

const markedLine = computed(() => {
  const line = lineOfFrame.value;
  return line && isAsBuilt(line.path) ? line : undefined;
});

markedLine.subscribe((line) => {
  presentLine.value = line;
});

// ---- Telling the user ----

function revealIfAsBuilt(place: SourceLine | undefined): void {
  if (place && isAsBuilt(place.path)) {
    reveal(place);
  }
}

let announcedLines: string[] = [];

/** The rows of the display that have changed since it was last read out. */
function newsOfDisplay(): string {
  const display = machineStatus.peek()?.display;
  const lines = display ? screenLines(display) : [];
  const changed = lines.filter((line, row) => line !== announcedLines[row]);
  announcedLines = lines;

  const text = changed.join(" ").replace(/\s+/g, " ").trim();
  if (text.length > MOST_ANNOUNCED_CHARACTERS) {
    return "Much of the display has changed.";
  }
  return text === "" ? "" : `The display shows: ${text}`;
}

function showAnyOutput(): void {
  const machine = machineStatus.peek();
  if (machine && machine.outputSize + machine.errorsSize > 0) {
    chosenPanel.value = "In and out";
  }
}

function placeInWords({ path, line }: SourceLine): string {
  return `Line ${line} of ${path}${isAsBuilt(path) ? "" : ", before you edited it"}.`;
}

function tellOfStop(stop: Stop, presentPlace: SourceLine | undefined): void {
  const place =
    stop.fault?.place ?? (machineStatus.peek()?.isOutOfSight ? undefined : presentPlace);
  revealIfAsBuilt(place);
  if (stop.fault?.place) {
    // In a narrow window, the page scrolls.
    document.querySelector(".source-side")?.scrollIntoView({ block: "nearest" });
  }
  if (stop.reason === "end" && !stop.fault) {
    showAnyOutput();
  }

  const sentences = [
    `${stateInWords.peek()}.`,
    place ? placeInWords(place) : "",
    stop.fault || stop.reason === "other" ? stop.summary : "",
    stop.reason === "sought" ? "" : newsOfDisplay(),
  ];
  announce(sentences.filter((sentence) => sentence !== "").join(" "));
}

let hasToldOfWaiting = false;

// A program may go from one wait to the next within a single turn.
effect(() => {
  viewVersion.value;
  const state = runState.value;
  if (state === "building") {
    announcedLines = [];
  }

  if (state === "waiting") {
    const news = newsOfDisplay();
    if (news !== "" || !hasToldOfWaiting) {
      announce(`Waiting for a key. ${news}`);
    }
    hasToldOfWaiting = true;
  } else if (state !== "running") {
    hasToldOfWaiting = false;
  }
});
