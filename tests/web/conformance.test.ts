// The page's own WebAssembly, held to the results that the native build is held to.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { inflateRawSync } from "node:zlib";
import type { Screen, Status } from "../../emulator/front/web/page/run/status";
import { Core } from "../../emulator/front/web/worker/bridge";
import { BUILD, ROOT, scratchFolder } from "../editors/support";

const NO_KEY = -1;

const page = readFileSync(join(BUILD, "web/hawk.html"), "utf8");
const wasm = inflateRawSync(Buffer.from(page.match(/"core":"([^"]*)"/)?.[1] ?? "", "base64"));

function filesIn(folder: string): Map<string, Uint8Array | string> {
  const paths = readdirSync(folder).filter((name) => statSync(join(folder, name)).isFile());
  return new Map(paths.map((name) => [name, readFileSync(join(folder, name))]));
}

/** Gives what the one case printed if it failed, or "". */
async function failureOf(
  files: Map<string, Uint8Array | string>,
  spec: string,
  program = ".",
): Promise<string> {
  const core = await Core.start(wasm);
  core.folder.files = files.set("case.spec", spec);
  const opening = core.ask("beginSpec", { path: "case.spec", program }) as { mistakes: unknown[] };
  assert.deepEqual(opening.mistakes, []);
  for (;;) {
    const { verdicts } = core.ask("advanceSpec", {}) as {
      verdicts: { hasPassed: boolean; output: string }[];
    };
    if (verdicts[0]) {
      return verdicts[0].hasPassed ? "" : verdicts[0].output;
    }
  }
}

test("the CPU's programs end with the recorded registers, steps and cycles", async () => {
  const folder = join(ROOT, "tests/conformance/hawk/programs");
  const names = readdirSync(folder).filter((name) => name.endsWith(".o"));
  assert.equal(names.length, 60);

  for (const name of names) {
    const expected = readFileSync(join(folder, name.replace(/o$/, "expect")), "utf8");
    const expectations = expected
      .replace(/^cycles=/m, "CYC == ")
      .replace(/^steps=/m, "steps == ")
      .replace(/^(\w+)=/gm, "$1 == #")
      .replace(/^(?=.)/gm, "expect ");
    const files = new Map([[name, readFileSync(join(folder, name))]]);
    const spec = `continue\n${expectations}`;
    assert.equal(await failureOf(new Map(files), spec, name), "", name);
    assert.match(await failureOf(new Map(files), spec.replace("CYC == ", "CYC == 1"), name), /CYC/);
  }
});

test("the monitor's programs leave the recorded displays", async () => {
  const top = join(ROOT, "tests/conformance/monitor");
  const names = readdirSync(top).filter((name) => existsSync(join(top, name, "screen")));
  assert(names.length >= 24);

  for (const name of names) {
    const files = filesIn(join(top, name));
    const keys = [...Buffer.from(files.get("keys") ?? "")].map((key) => `type (${key})\n`).join("");
    assert.equal(await failureOf(files, `${keys}continue\nexpect screen screen\n`), "", name);
  }
});

// ---- Life, against its version in C ----

function textOf({ rows, columns, cells }: Screen): string {
  const lines = Array.from({ length: rows }, (_, row) =>
    cells.slice(row * columns, (row + 1) * columns).trimEnd(),
  );
  return lines.join("\n").trimEnd();
}

/** Runs to the program's next look at the keyboard, as the page does. */
function screenAfter(core: Core, keys: number[]): string {
  let status = core.ask("advance", { keys: new Uint8Array(keys) }) as Status;
  while (status.activity === "running") {
    status = core.ask("advance", {}) as Status;
  }
  assert(status.machine);
  return textOf(status.machine.display);
}

function beginPlay(core: Core, [rows, columns, ...paths]: string[]): void {
  const files = filesIn(join(ROOT, "programs/mp5"));
  if (paths.length > 1) {
    for (const [index, name] of ["main.a", "rules.a", "init.a", "command.a"].entries()) {
      files.set(name, readFileSync(join(ROOT, paths[index] ?? "")));
    }
  }

  core.folder.files = files;
  core.ask("run", { paths: ["main.a"], settings: { rows, columns } });
}

test("every regression case of Life shows what the reference shows", async () => {
  const record = join(scratchFolder(), "plays");
  const env = { ...process.env, RECORD_PLAYS: record };
  execFileSync(join(BUILD, "tests/regression/test_mp5"), { env, stdio: "ignore" });
  const turns = readFileSync(record, "latin1").split("\f").slice(0, -1);
  assert(turns.length > 1000);

  let core: Core | undefined;
  let play = "";
  for (const turn of turns) {
    const heading = turn.slice(0, turn.indexOf("\n"));
    const [kind, ...words] = heading.split(" ");
    if (kind === "play") {
      play = heading;
      core = await Core.start(wasm);
      beginPlay(core, words);
    }

    assert(core);
    const keys = kind === "key" && Number(words[0]) !== NO_KEY ? [Number(words[0])] : [];
    assert.equal(screenAfter(core, keys), turn.slice(heading.length + 1).trimEnd(), play);
  }
});
