// What the `advance` request answers; core/machine/status.c makes it.
import type { SourceLine } from "../navigation";

export type Activity =
  "done" | "running" | "polling" | "idle" | "searching" | "checking" | "reading";

export interface Screen {
  rows: number;
  columns: number;
  /** One row after another, with nothing between them. */
  cells: string;
  /** A command or a spec has made it larger than this. */
  isCut: boolean;
}

export interface MachineStatus {
  step: number;
  latestStep: number;
  /** How often the user has changed the course of the run. */
  futures: number;
  /** The frame to show after a motion, and the one that a command has chosen. */
  level: number;
  selectedLevel: number;
  /** It is in the monitor, which the user has not asked to see, and no call of theirs is under way. */
  isOutOfSight: boolean;
  hasEnded: boolean;
  hasFailed: boolean;
  result: number;
  outputSize: number;
  errorsSize: number;
  display: Screen;
  /** No spec or command has started it. */
  isAsRequested: boolean;
  /** It has been powered on since the last status. */
  isNew: boolean;
  /** Only after a build: the files that it read. */
  sources?: string[];
}

export interface StopFault {
  isCrash: boolean;
  report: string;
  /** Just before the instruction that revealed it. */
  step: number;
  place?: SourceLine;
}

export interface Stop {
  reason: "plain" | "sought" | "breakpoint" | "beginning" | "end" | "other";
  summary: string;
  fault?: StopFault;
  checksNews?: string;
}

export interface Status {
  activity: Activity;
  stepsRun?: number;
  printed?: string;
  breakpointProblems: string[];
  /** After a command: see core/machine/kept_stops.c. */
  keptStops?: object[];
  /** Absent if there is none, or if a search has taken it into its past. */
  machine?: MachineStatus;
  /** Only when a job that has moved the machine is done. */
  stop?: Stop;
}
