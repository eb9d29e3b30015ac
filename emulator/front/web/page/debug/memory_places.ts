// What the Memory tab is looking at.  It is kept while another tab is open.
import { signal } from "@preact/signals";
import { chosenPanel, reveal } from "../navigation";
import type { Pointee } from "./answers";
import { nameAddress } from "./formats";

export const MEMORY_VIEWS = ["COMMON", "Heap", "Words", "Disassembly"] as const;

export type MemoryViewName = (typeof MEMORY_VIEWS)[number];

export const chosenMemoryView = signal<MemoryViewName>("COMMON");

/** A page of blocks: the one that has the block at `base`, or else the one from `first`. */
export interface BlocksPlace {
  first?: number;
  base?: number;
}

export const commonPlace = signal<BlocksPlace>({});
export const heapPlace = signal<BlocksPlace>({});

/** A listing goes back to its expression whenever it is given a new one of these. */
export interface ListingPlace {
  expression: string;
}

export const wordsPlace = signal<ListingPlace>({ expression: "R2" });
export const codePlace = signal<ListingPlace>({ expression: "PC" });

/** The button that was used is about to go, so the view that is opened should take the focus. */
let wantsFocus = false;

function openView(view: MemoryViewName): void {
  wantsFocus = true;
  chosenMemoryView.value = view;
  chosenPanel.value = "Memory";
}

export function showWords(address: number): void {
  wordsPlace.value = { expression: nameAddress(address) };
  openView("Words");
}

export function showCode(): void {
  codePlace.value = { expression: "PC" };
  openView("Disassembly");
}

export function followPointer(value: number, { line, block }: Pointee): void {
  if (line) {
    reveal(line);
    return;
  }
  if (block === undefined) {
    showWords(value);
    return;
  }

  heapPlace.value = { base: block };
  openView("Heap");
}

/** Call this once the place has been drawn. */
export function focusOnArrival(place: Element | null | undefined): void {
  if (wantsFocus) {
    wantsFocus = false;
    place?.querySelector("button")?.focus({ preventScroll: true });
  }
}
