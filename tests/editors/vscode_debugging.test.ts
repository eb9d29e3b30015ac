// Running and debugging a program in VS Code.
import assert from "node:assert/strict";
import { mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { after, afterEach, before, test } from "node:test";
import { ROOT, untilMatch, writeFile } from "./support";
import {
  CALL_STACK,
  DISPLAY,
  EDITOR,
  LANGUAGE,
  POSITION,
  STOP_REASON,
  VARIABLES,
  Workbench,
} from "./workbench";

const BREAKPOINT = ".glyph-margin-widgets .codicon-debug-breakpoint";

let code: Workbench;

before(async () => {
  code = await Workbench.start({
    isTrusted: true,
    // So that it is the extension that saves.
    settings: { "debug.saveBeforeStart": "none" },
    // A watcher can miss a file that is written in a folder as new as itself.
    prepare: (folder) => mkdirSync(join(folder, ".vscode")),
  });
});

afterEach(async (context) => {
  await code.photograph(context.name);
  await code.stopDebugging();
});

after(() => code.stop());

function seeLine(line: number): Promise<string> {
  return code.see(POSITION, new RegExp(`Ln ${line},`));
}

/** The prompt shows that this run has the display, and so will get the keys. */
async function runEcho(): Promise<void> {
  await code.run("echo/echo.a");
  await code.see(DISPLAY, /^>\s*$/);
}

test("F5 saves the source and runs it, Restart builds it again, and the output stays", async () => {
  await code.open("typo/typo.a", 12, 25);
  await code.seeLanguage("typo/typo.a", "smal");
  await code.type("I");
  await code.press("F5");
  await code.see(DISPLAY, /^Hello, world!/);
  assert.match(readFileSync(join(code.folder, "typo/typo.a"), "utf8"), /R3,GREETING/);
  await code.see(STOP_REASON, /has ended/);

  await code.open("typo/typo.a", 20, 23);
  await code.type(" again");
  await code.press("Control+s");
  await untilMatch(() => readFileSync(join(code.folder, "typo/typo.a"), "utf8"), /again/);
  await code.debug("Restart");
  await code.see(DISPLAY, /^Hello again, world!/);

  await code.see(STOP_REASON, /has ended/);
  await code.debug("Continue");
  await code.find(".debug-toolbar").waitFor({ state: "hidden" });
  assert.match(await code.textOf(DISPLAY), /^Hello again, world!/);
});

test("Life, started from a header, takes keys, stops at a line and steps back", async () => {
  const store = code.lineOf("life/main.a", "nextrow[column] = state");
  const step = code.lineOf("life/main.a", "ADDSI   R10,1");
  await code.open("life/main.a", step);
  await code.press("F9");
  await code.find(BREAKPOINT).waitFor();
  await code.run("life/cell.h");
  await code.see(LANGUAGE, /SMAL/);
  await code.see(DISPLAY, /XX {2}XXX/);

  await code.typeToDisplay(" ");
  await code.see(CALL_STACK, /BREED.*MAIN/s);
  await seeLine(step);
  await code.see(VARIABLES, /RETAD =\s+\d+ .*MAINRUN.*SAVER8 =\s+0 /s);

  await code.debug("Step Back");
  await seeLine(store);

  await code.command("Remove All Breakpoints");
  await code.find(BREAKPOINT).waitFor({ state: "hidden" });
  await code.debug("Continue");
  await code.see(DISPLAY, /^(?!.*XX {2}XXX {19}XX {2}XXX).*X/s);

  // At power-on the display is blank.
  await code.typeToDisplay("");
  await code.press("Control+c");
  await code.debug("Reverse");
  await code.see(DISPLAY, /^[^X]*$/);
  await code.see(STOP_REASON, /power-on/);
});

test("Enter is LF, and a closed display comes back as it was", async () => {
  await runEcho();
  await code.typeToDisplay("a\n");
  await code.see(DISPLAY, /97 +10/);

  await code.command("Terminal: Kill All Terminals");
  await code.find(DISPLAY).waitFor({ state: "hidden" });
  await code.command("Hawk: Show the Display");
  await code.see(DISPLAY, /97 +10/);
});

test("a crash is explained at its line, and can be stepped back from", async () => {
  await code.run("crash/crash.a");
  await code.see(".exception-widget", /null/i);
  await seeLine(9);

  await code.debug("Step Back");
  await seeLine(8);
});

test("the toolbar steps back into a routine, and back out of it", async () => {
  const afterCall = code.lineOf("twice/twice.a", "AFTER:");
  await code.open("twice/twice.a", afterCall);
  await code.press("F9");
  await code.find(BREAKPOINT).waitFor();
  await code.run("twice/twice.a");
  await seeLine(afterCall);

  await code.debug("Step Back Into");
  await seeLine(code.lineOf("twice/twice.a", "JUMPS"));
  await code.see(CALL_STACK, /TWICE.*MAIN/s);

  await code.debug("Step Back Out");
  await seeLine(afterCall - 1);
  await code.see(CALL_STACK, /^MAIN\s+twice\.a\s+\S+\s+STARTUP/);
});

test("the monitor's source is shown as SMAL", async () => {
  await runEcho();
  await code.typeToDisplay("b");
  await code.see(DISPLAY, /98/);
  await code.debug("Pause");

  // VS Code first goes to the user's own line, which would undo an earlier click.
  await seeLine(13);
  await code.find(`${CALL_STACK} .monaco-list-row`, "monitor-input.inc").click();
  await code.see(EDITOR, /WAITFORKEY/);
  await code.find('[data-mode-id="smal"] > .monaco-editor[data-uri*="monitor-input"]').waitFor();
  await code.see(LANGUAGE, /SMAL/);
});

test("a program with an error is not run", async () => {
  writeFile(join(code.folder, "broken/broken.a"), "        W       NOWHERE\n");
  await code.run("broken/broken.a");
  await code.see(".monaco-dialog-box", /NOWHERE/);
  await code.press("Escape");
  await code.find(".monaco-dialog-box").waitFor({ state: "hidden" });
});

test("a launch.json is obeyed, and a stream's output is pointed to", async () => {
  const launch = { type: "hawk", request: "launch", name: "Chess" };
  const chess = {
    ...launch,
    cwd: join(ROOT, "programs"),
    program: "chess",
    input: "chess/chess.txt",
  };
  writeFile(join(code.folder, ".vscode/launch.json"), JSON.stringify({ configurations: [chess] }));
  await code.command("View: Show Run and Debug");
  await code.see(".start-debug-action-item", /Chess/);
  await code.press("F5");
  await code.see(DISPLAY, /written to the Debug Console/);
  await code.see(STOP_REASON, /has ended/);
  await code.command("Debug Console: Focus on Debug Console View");
  await code.see(".repl", /<\/html>/i);
});

test("launch.json's schema has the arguments of the adapter's page", () => {
  const page = readFileSync(join(ROOT, "docs/debug-adapter.md"), "utf8");
  const table = page.split("| Argument |")[1]?.split("\n\n")[0] ?? "";
  const firstCells = table.match(/^\| `[^|]*/gm) ?? [];
  const documented = firstCells.join(" ").match(/\w+/g);

  const manifest = JSON.parse(
    readFileSync(join(ROOT, "emulator/front/vscode/package.json"), "utf8"),
  );
  const { properties } = manifest.contributes.debuggers[0].configurationAttributes.launch;
  assert.deepEqual(Object.keys(properties).sort(), documented?.sort());
});
