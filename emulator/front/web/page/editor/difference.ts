// The changes that turn one text into another, small enough to leave the cursor and the breakpoints
// where they were.  What the two have alike at each end is kept.  If they have as many lines as each
// other, as after a renaming, that is done line by line.
import type { ChangeSpec, Text } from "@codemirror/state";

const MOST_CHANGES = 2000;

function middle(before: string, after: string, offset: number): ChangeSpec {
  const shorter = Math.min(before.length, after.length);
  let start = 0;
  while (start < shorter && before[start] === after[start]) {
    start++;
  }

  let kept = 0;
  while (kept < shorter - start && before.at(-1 - kept) === after.at(-1 - kept)) {
    kept++;
  }
  return {
    from: offset + start,
    to: offset + before.length - kept,
    insert: after.slice(start, after.length - kept),
  };
}

function lineByLine(before: Text, after: Text): ChangeSpec[] {
  const changes: ChangeSpec[] = [];
  const newLines = after.iterLines();
  let offset = 0;
  for (const line of before.iterLines()) {
    const newLine = newLines.next().value;
    if (line !== newLine) {
      changes.push(middle(line, newLine, offset));
    }
    offset += line.length + 1;
  }
  return changes;
}

export function difference(before: Text, after: Text): ChangeSpec {
  if (before.lines === after.lines) {
    const changes = lineByLine(before, after);
    if (changes.length <= MOST_CHANGES) {
      return changes;
    }
  }
  return middle(before.toString(), after.toString(), 0);
}
