// The programs that come with the page.
import { embedded } from "../embedded";
import { openUntouchedCopy } from "./library";
import { type FileTexts, type RunSettings, USUAL_SETTINGS } from "./model";
import { baseName } from "./names";

export interface Example {
  name: string;
  about: string;
  files: FileTexts;
  settings?: Partial<RunSettings>;
}

const PROGRAMS = Object.entries(embedded.programs);

/** From the simplest up. */
const LESSONS = new Map([
  ["hello", "The smallest useful program"],
  ["ascii", "A loop, and which registers survive a call"],
  ["pascal", "An array, and one loop inside another"],
  ["hanoi", "Recursion, and activation records"],
  ["primes", "A bug, put there for you to find"],
  ["heap", "A tree of blocks on the heap"],
  ["exceptions", "Throwing and catching"],
  ["roots", "Floating-point arithmetic"],
  ["interrupt", "A handler for the keyboard’s interrupt"],
  ["caesar", "Reading input and writing output"],
]);

function shortExample(path: string, text: string): Example {
  const name = baseName(path).replace(/\.a$/, "");
  const about = LESSONS.get(name) ?? "";
  const settings = name === "caesar" ? { inputText: "Hello, Hawk!\n" } : {};
  return { name, about, files: new Map([[baseName(path), text]]), settings };
}

function place({ name }: Example): number {
  return LESSONS.has(name) ? [...LESSONS.keys()].indexOf(name) : LESSONS.size;
}

function filesIn(...folders: string[]): Map<string, string> {
  const files = new Map<string, string>();
  for (const [path, text] of PROGRAMS) {
    const [folder = "", ...rest] = path.split("/");
    if (folders.includes(folder)) {
      files.set(rest.join("/"), text);
    }
  }
  return files;
}

export const SHORT_EXAMPLES: readonly Example[] = PROGRAMS.filter(([path]) =>
  /^examples\/.*\.a$/.test(path),
)
  .map(([path, text]) => shortExample(path, text))
  .sort((one, other) => place(one) - place(other));

export const LARGER_EXAMPLES: readonly Example[] = [
  {
    name: "Life",
    about: "Conway’s game, with an editor and tests",
    files: filesIn("mp5", "mp5-spec"),
  },
  {
    name: "Chess",
    about: "A position as a web page, with tests",
    files: filesIn("chess", "chess-spec"),
    settings: { inputPath: "chess.txt" },
  },
  {
    name: "Battleships",
    about: "Play against the computer or a friend",
    files: filesIn("battleships"),
  },
  {
    name: "GCD",
    about: "An exercise of one routine, with its tests",
    files: filesIn("gcd-spec"),
  },
];

export function openExample({ name, files, settings }: Example): void {
  openUntouchedCopy(name, files, { ...USUAL_SETTINGS, ...settings });
}

/** What a first visit opens. */
export const HELLO = shortExample("hello.a", embedded.programs["examples/hello.a"] ?? "");
