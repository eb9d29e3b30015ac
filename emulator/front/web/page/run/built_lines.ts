// From lines of the text as it is now to lines of the text that the program was built from.
//
// Lines above the first change have kept their numbers, and those below the last have all moved
// alike.  A line between the two is known only if its text is found just once in each version.
import type { SourceLine } from "../navigation";

type Texts = ReadonlyMap<string, string>;

/** Indexes count from 0. */
function indexAsBuilt(index: number, built: string[], now: string[]): number | undefined {
  const shift = built.length - now.length;
  if (now.slice(0, index + 1).every((text, each) => text === built[each])) {
    return index;
  }
  if (now.slice(index).every((text, each) => text === built[index + each + shift])) {
    return index + shift;
  }

  const text = now[index] ?? "";
  const isOnlyOne = (lines: string[]): boolean =>
    lines.includes(text) && lines.indexOf(text) === lines.lastIndexOf(text);
  return isOnlyOne(built) && isOnlyOne(now) ? built.indexOf(text) : undefined;
}

/** Leaves out those that cannot be told. */
export function linesAsBuilt(
  places: readonly SourceLine[],
  built: Texts,
  now: Texts,
): SourceLine[] {
  return places.flatMap(({ path, line }) => {
    const builtText = built.get(path);
    const text = now.get(path);
    if (builtText === undefined || text === undefined || builtText === text) {
      return [{ path, line }];
    }

    const index = indexAsBuilt(line - 1, builtText.split(/\r?\n/), text.split(/\r?\n/));
    return index === undefined ? [] : [{ path, line: index + 1 }];
  });
}
