// What the editors' tests share: scratch folders, waiting, and the lines of docs/editors.md.
import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { setTimeout } from "node:timers/promises";

function fromMake(name: string): string {
  const value = process.env[name];
  if (value === undefined) {
    throw new Error(`${name} is not set; run these tests with make test-editors`);
  }
  return value;
}

export const ROOT = fromMake("ROOT");
export const BUILD = fromMake("BUILD");

/** Only a failure takes this long. */
export const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 120_000);

/** An editor that is still dying may write there, which is no fault of ours. */
function remove(folder: string): void {
  try {
    rmSync(folder, { recursive: true, force: true });
  } catch (error) {
    console.warn(`${folder} is left behind: ${error}`);
  }
}

/** It goes when the process ends. */
export function scratchFolder(): string {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "hawk-editors-")));
  process.on("exit", () => remove(folder));
  return folder;
}

export function writeFile(path: string, text: string): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
}

/** Makes `folder` a copy of tests/editors/files, with Life in life/. */
export function copyFiles(folder: string): void {
  cpSync(join(ROOT, "tests/editors/files"), folder, { recursive: true });
  cpSync(join(ROOT, "programs/mp5"), join(folder, "life"), { recursive: true });
}

/** An environment in which an editor sees none of the user's own settings. */
export function environmentWithHome(home: string): NodeJS.ProcessEnv {
  mkdirSync(home, { recursive: true });
  return { HOME: home, PATH: process.env.PATH, LANG: "C.UTF-8", TERM: "xterm-256color" };
}

/** The one block of docs/editors.md that is in that language. */
export function documentedLines(language: string): string {
  const page = readFileSync(join(ROOT, "docs/editors.md"), "utf8");
  const blocks = page.split(`\`\`\`${language}\n`).slice(1);
  const lines = blocks[0]?.split("```")[0];
  if (blocks.length !== 1 || lines === undefined) {
    throw new Error(`docs/editors.md has ${blocks.length} blocks of ${language}, not one`);
  }
  return lines;
}

/** Looks again and again until the text matches, and gives it. */
export async function untilMatch(
  look: () => string | Promise<string>,
  wanted: RegExp,
): Promise<string> {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    const text = await look();
    if (wanted.test(text)) {
      return text;
    }
    if (Date.now() > deadline) {
      throw new Error(`waited in vain for ${wanted} in:\n${text}`);
    }
    await setTimeout(100);
  }
}
