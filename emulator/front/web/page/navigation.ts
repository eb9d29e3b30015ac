// What the user is looking at.  Any part of the page may change it.
import { signal } from "@preact/signals";

/** A path is the project's, or else starts with "<hawk>/" and is built in.  Lines count from 1. */
export interface SourceLine {
  path: string;
  line: number;
}

export type PanelName = "Stack" | "Memory" | "In and out" | "Tests" | "Profile" | "Commands";

export const chosenPanel = signal<PanelName>("Stack");
export const shownPath = signal("");

interface Revealed extends SourceLine {
  takesFocus: boolean;
  /** Where the cursor goes if it takes the focus, in UTF-16 units from 0. */
  column?: number;
}

/** The editor scrolls to each new value. */
export const revealed = signal<Revealed | undefined>(undefined);

export function reveal(place: SourceLine, takesFocus = false): void {
  shownPath.value = place.path;
  revealed.value = { path: place.path, line: place.line, takesFocus };
}
