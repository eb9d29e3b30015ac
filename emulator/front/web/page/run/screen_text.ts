// Between the terminal that a program expects and the page: rows of text, and the codes of keys.
import type { Screen } from "./status";

const ESCAPE = 27;

const NAMED_KEYS: Record<string, string> = {
  Enter: "\n",
  Backspace: "\x7f",
  ArrowUp: "\x1b[A",
  ArrowDown: "\x1b[B",
  ArrowRight: "\x1b[C",
  ArrowLeft: "\x1b[D",
};

/** Escape and Tab leave the display, so a program gets them as a terminal also allows. */
const CONTROL_KEYS: Record<string, number> = { "[": ESCAPE, i: 9, h: 8, d: 4, u: 21 };

/** Without the blanks at their ends. */
export function screenLines({ rows, columns, cells }: Omit<Screen, "isCut">): string[] {
  return Array.from({ length: rows }, (_, row) =>
    cells.slice(row * columns, (row + 1) * columns).trimEnd(),
  );
}

export function codesOfText(text: string): number[] {
  return [...new TextEncoder().encode(text.replace(/\r\n?/g, "\n"))];
}

/** None for a key that is the browser's or the page's. */
export function codesOfKey(event: KeyboardEvent): number[] {
  // AltGr, which some keyboards need for plain characters, may arrive as Control and Alt.
  if (event.ctrlKey && !event.altKey) {
    const code = CONTROL_KEYS[event.key];
    return code === undefined ? [] : [code];
  }
  if (event.metaKey) {
    return [];
  }

  if ([...event.key].length === 1) {
    return codesOfText(event.key);
  }
  return event.altKey ? [] : codesOfText(NAMED_KEYS[event.key] ?? "");
}
