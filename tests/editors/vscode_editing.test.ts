// Writing a program in VS Code.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { after, afterEach, before, test } from "node:test";
import { writeFile } from "./support";
import { EDITOR, LANGUAGE, POSITION, Workbench } from "./workbench";

let code: Workbench;

before(async () => {
  code = await Workbench.start({
    isTrusted: true,
    // With no member that is binary, VS Code opens it as text.
    prepare: (folder) =>
      execFileSync("ar", ["rcS", "libnative.a", "headers/native.h"], { cwd: folder }),
  });
});

afterEach((context) => code.photograph(context.name));
after(() => code.stop());

test("an error is underlined, and its quick fix mends it", async () => {
  await code.open("typo/typo.a", 12, 22);
  await code.find(".squiggly-error").waitFor();

  await code
    .find(".lightBulbWidget, .codicon-gutter-lightbulb, .codicon-gutter-lightbulb-auto-fix")
    .waitFor();
  await code.seeQuickFixes(/GREETING/);
  await code.press("Enter");
  await code.see(EDITOR, /LEA +R3,GREETING/);
  await code.find(".squiggly-error").waitFor({ state: "hidden" });
});

test("pointing at an instruction explains it", async () => {
  await code.open("typo/typo.a", 10, 10);
  await code.find(`${EDITOR} span span`, "ADDSI").hover();
  await code.see(".monaco-hover", /Add short immediate/);
});

test("F12 goes into the monitor", async () => {
  await code.open("typo/typo.a", 13, 21);
  await code.press("F12");
  await code.find(".tab.active", "monitor-print.inc").waitFor();
  await code.seeLanguage("monitor-print.inc", "smal");
  await code.see(LANGUAGE, /SMAL/);
});

test("Enter after a label goes to the operation's column, and a comment starts with ;", async () => {
  await code.open("typo/typo.a", 19, 10);
  await code.press("Enter");
  await code.see(POSITION, /Ln 20, Col 9\b/);
  await code.type("note");
  await code.press("Control+/");
  await code.see(EDITOR, /^ {8}; note$/m);
});

test("a header is known by how it opens, or by a USE", async () => {
  for (const name of ["unused.h", "sizes.h", "rows.inc"]) {
    await code.open(`headers/${name}`);
    await code.seeLanguage(name, "smal");
    await code.see(LANGUAGE, /SMAL/);
  }
});

test("a header of C, another assembler's file and an archive are left alone", async () => {
  // By the time that a later header is taken, the extension has passed over the earlier file.
  for (const [index, name] of ["native.h", "nasm.inc"].entries()) {
    await code.open(`headers/${name}`);
    await code.command("View: Keep Editor");
    writeFile(join(code.folder, `headers/later${index}.h`), "; SMAL\n");
    await code.open(`headers/later${index}.h`);
    await code.seeLanguage(`later${index}.h`, "smal");
    await code.see(LANGUAGE, /SMAL/);
    await code.open(`headers/${name}`);
    await code.see(LANGUAGE, /^(C\+\+|Plain Text)$/);
  }

  await code.open("libnative.a");
  await code.seeLanguage("libnative.a", "plaintext");
  await code.see(LANGUAGE, /Plain Text/);
  await code.find(".squiggly-error").waitFor({ state: "hidden" });
});

test("a setting shows each line's bytes", async () => {
  await code.open("typo/typo.a");
  assert.doesNotMatch(await code.see(EDITOR, /ADDSI/), /12 C4/);
  code.changeSettings({ "hawk.showBytes": true });
  await code.see(EDITOR, /12 C4/);
});
