// What the editor draws on the source for the other parts of the page.
import { signal } from "@preact/signals";
import type { SourceLine } from "./navigation";
import type { NoticeAction } from "./notices";

/** The editor adds and removes these, and keeps each on its line as the text changes. */
export const breakpoints = signal<readonly SourceLine[]>([]);

/** The line that runs next, or the call that the chosen frame is waiting at. */
export const presentLine = signal<(SourceLine & { isCaller: boolean }) | undefined>(undefined);

/** A finding or a crash, which is explained under its line. */
export interface Fault extends SourceLine {
  summary: string;
  /** Lines whose columns must be kept. */
  report: string;
  actions: readonly NoticeAction[];
}

export const faults = signal<readonly Fault[]>([]);

export interface LineCost extends SourceLine {
  steps: number;
  /** Of the costliest line's, from 0 to 1. */
  share: number;
}

/** Empty unless a profile is being shown. */
export const lineCosts = signal<readonly LineCost[]>([]);
