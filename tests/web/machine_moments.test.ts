// The requests behind a link's moment, on the WebAssembly core alone.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Core } from "../../emulator/front/web/worker/bridge";
import { BUILD, ROOT } from "../editors/support";

interface Moment {
  step: number;
  keys: [number, number][];
  isEdited: boolean;
}

async function coreWith(folder: string): Promise<Core> {
  const core = await Core.start(readFileSync(join(BUILD, "web-parts/core.wasm")));
  const path = join(ROOT, "programs", folder);
  core.folder.files = new Map(
    readdirSync(path).map((name) => [name, readFileSync(join(path, name), "utf8")]),
  );
  return core;
}

function advance(core: Core, request: object = {}): string {
  return (core.ask("advance", request) as { activity: string }).activity;
}

function finishJob(core: Core, request: object = {}): Moment {
  while (advance(core, request) !== "done") {
    // Each request does a little.
  }
  return core.ask("presentMoment", {}) as Moment;
}

async function assertReproduced(folder: string, path: string, keys: string): Promise<void> {
  const build = { paths: [path], settings: { rows: 24, columns: 80, isChecked: true } };
  const core = await coreWith(folder);
  core.ask("run", build);
  for (const key of keys) {
    for (let turn = 0; turn < 7; turn++) {
      advance(core, { mostSteps: 20_011 });
    }
    advance(core, { keys: key, mostSteps: 1 });
  }

  const last = finishJob(core, { cancels: true });
  assert.equal(last.keys.length, keys.length);
  const moments = [last];
  for (const step of [last.step >> 1, ...last.keys.flatMap(([time]) => [time, time + 1])]) {
    core.ask("seek", { step });
    moments.push(finishJob(core));
  }

  for (const moment of moments) {
    core.ask("goToMoment", { ...build, ...moment });
    assert.deepEqual(finishJob(core), moment);
  }

  core.ask("command", { line: "set R3 = 1", level: 0 });
  assert.equal(finishJob(core).isEdited, true);
}

test("a moment of Life, which polls", () => assertReproduced("mp5", "main.a", "hj  k "));
test("a moment with interrupts", () => assertReproduced("examples", "interrupt.a", "abcd"));
