// What has been typed in the Commands tab, and what came back.  Both are bounded.
import { signal } from "@preact/signals";

export interface LogEntry {
  id: number;
  kind: "typed" | "printed" | "failed";
  text: string;
}

const MOST_ENTRIES = 200;
const MOST_CHARACTERS = 20_000;
const MS_BETWEEN_FLUSHES = 250;
const MOST_REMEMBERED = 100;

export const commandLog = signal<{ entries: readonly LogEntry[]; isCut: boolean }>({
  entries: [],
  isCut: false,
});

let lastId = 0;

function lastLinesOf(text: string): string {
  if (text.length <= MOST_CHARACTERS) {
    return text;
  }

  // A line that has lost its start would mislead, unless there is no other.
  return text.slice(-MOST_CHARACTERS).replace(/^.*\n(?=[^\n])/, "");
}

export function addToLog(kind: LogEntry["kind"], text: string): void {
  if (text === "") {
    return;
  }

  lastId++;
  const entry = { id: lastId, kind, text: lastLinesOf(text) };
  const isWhole = entry.text === text;
  const entries = isWhole ? [...commandLog.peek().entries, entry] : [entry];
  let size = entries.reduce((sum, each) => sum + each.text.length, 0);
  let isCut = commandLog.peek().isCut || !isWhole;
  while (entries.length > MOST_ENTRIES || size > MOST_CHARACTERS) {
    size -= entries.shift()?.text.length ?? 0;
    isCut = true;
  }
  commandLog.value = { entries, isCut };
}

/** Gathers what a command prints, so that a flood of it is drawn only now and then. */
export class PrintedText {
  private text = "";
  private timer: ReturnType<typeof setTimeout> | undefined;

  add(text: string): void {
    // The one extra character lets the log see that something was cut.
    this.text = (this.text + text).slice(-MOST_CHARACTERS - 1);
    this.timer ??= setTimeout(() => this.flush("printed"), MS_BETWEEN_FLUSHES);
  }

  flush(kind: LogEntry["kind"]): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    addToLog(kind, this.text);
    this.text = "";
  }
}

/** The lines that the Up and Down keys go through. */
export class CommandHistory {
  private lines: string[] = [];
  private index = 0;
  private draft = "";

  add(line: string): void {
    if (line.trim() !== "" && line !== this.lines.at(-1)) {
      this.lines = [...this.lines, line].slice(-MOST_REMEMBERED);
    }
    this.index = this.lines.length;
  }

  /** Gives the line to show in place of `shown`, which is kept if it has not been entered yet. */
  move(by: -1 | 1, shown: string): string {
    if (this.index === this.lines.length) {
      this.draft = shown;
    }
    this.index = Math.min(Math.max(this.index + by, 0), this.lines.length);
    return this.lines[this.index] ?? this.draft;
  }
}
