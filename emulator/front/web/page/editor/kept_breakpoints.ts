// The open project's breakpoints outlast a reload.
import { effect } from "@preact/signals";
import { breakpoints } from "../marks";
import type { SourceLine } from "../navigation";
import { openId } from "../projects/library";
import { recall, remember } from "../projects/storage/memos";

const KEY = "hawk-breakpoints";

function isSourceLine(place: Partial<SourceLine> | null): boolean {
  return typeof place?.path === "string" && Number.isInteger(place.line);
}

function recalledBreakpoints(): SourceLine[] {
  try {
    const { id, places } = JSON.parse(recall(KEY));
    return id === openId.peek() ? places.filter(isSourceLine) : [];
  } catch {
    return [];
  }
}

/** Those that a link has brought come first. */
export function keepBreakpoints(): void {
  if (breakpoints.peek().length === 0) {
    breakpoints.value = recalledBreakpoints();
  }
  effect(() => remember(KEY, JSON.stringify({ id: openId.value, places: breakpoints.value })));
}
