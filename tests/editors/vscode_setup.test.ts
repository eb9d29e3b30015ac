// What the extension does when `hawk` will not serve, in a folder that is not trusted.
import assert from "node:assert/strict";
import { chmodSync, existsSync } from "node:fs";
import { join } from "node:path";
import { after, afterEach, before, test } from "node:test";
import { BUILD, writeFile } from "./support";
import { NOTIFICATIONS, Workbench } from "./workbench";

let code: Workbench;

/** The folder asks for a hawk of its own, which is too old, and leaves a mark if it is run. */
function addOldHawk(folder: string): void {
  const path = join(folder, "old-hawk");
  writeFile(path, '#!/bin/sh\ntouch "$0.ran"\necho "usage: hawk [OPTIONS] PROGRAM..."\n');
  chmodSync(path, 0o755);
  writeFile(join(folder, ".vscode/settings.json"), JSON.stringify({ "hawk.path": path }));
}

before(async () => {
  const settings = { "hawk.path": "absent-hawk" };
  code = await Workbench.start({ isTrusted: false, settings, prepare: addOldHawk });
});

afterEach((context) => code.photograph(context.name));
after(() => code.stop());

test("a missing hawk is explained, and the folder's own is not run", async () => {
  await code.see(".statusbar", /Restricted Mode/);
  await code.open("typo/typo.a");
  await code.see(NOTIFICATIONS, /absent-hawk was not found.*make install/);
  assert.equal(existsSync(join(code.folder, "old-hawk.ran")), false);

  await code.find(".monaco-button", "How to Install").click();
  await code.find(".tab.active", "Preview readme.md").waitFor();

  // While it loads, the preview would swallow the keys of later tests.
  await code.find(".tab.active .codicon-close").click();
  await code.find(".tab.active", "typo.a").waitFor();
});

test("a relative path is refused", async () => {
  code.changeSettings({ "hawk.path": "my course/old-hawk" });
  await code.see(NOTIFICATIONS, /must be a full path/);
  assert.equal(existsSync(join(code.folder, "old-hawk.ran")), false);
});

test("an old hawk is explained", async () => {
  code.changeSettings({ "hawk.path": "~/my course/old-hawk" });
  await code.see(NOTIFICATIONS, /old-hawk is too old.*make install/);
  assert.equal(existsSync(join(code.folder, "old-hawk.ran")), true);
});

test("the right path works with no reload", async () => {
  code.changeSettings({ "hawk.path": join(BUILD, "bin/hawk") });
  await code.open("typo/typo.a");
  await code.find(".squiggly-error").waitFor();
});
