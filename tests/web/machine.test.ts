import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { ROOT } from "../editors/support";
import { assertAccessible, pageTest, see, untilDrawn } from "./browser";
import { editor, replaceSource, toggleBreakpoint } from "./editing";
import { openExample, openFiles } from "./projects";
import { display, dragTo, presentStep, press, programOf, runState, timeline } from "./running";
import { holdAnswers, workerNamed } from "./workers";

const announced = (page: Page, wanted: RegExp): Promise<string> =>
  see(page.locator("#announcement"), wanted);

const messages = (page: Page, wanted: RegExp): Promise<string> =>
  see(page.getByRole("region", { name: "About this run" }), wanted);

async function stepTo(page: Page, key: string, line: number): Promise<void> {
  await page.keyboard.press(key);
  await announced(page, new RegExp(`Line ${line} of main\\.a`));
}

async function downloaded(page: Page, name: string): Promise<Buffer> {
  const downloading = page.waitForEvent("download");
  await page.getByRole("button", { name }).click();
  return readFileSync(await (await downloading).path());
}

const SPOILING = programOf(["JSR R1,SPOIL"], ["SPOIL: LIS R8,1", "JUMPS R1"]);

const CALLING = programOf(
  ["LIS R3,'a'", "JSR R1,SHOW", "LIS R3,'b'", "JSR R1,SHOW"],
  [
    "SHOW: STORES R1,R2",
    "ADDSI R2,4",
    "LIL R1,PUTCHAR",
    "JSRS R1,R1",
    "ADDSI R2,-4",
    "LOADS PC,R2",
  ],
);

pageTest("it runs, steps both ways, and follows the timeline", async (page) => {
  await press(page, "Run");
  await announced(page, /^Finished\. The display shows: Hello, world!$/);
  await timeline(page).press("Home");
  await see(runState(page), /Paused at power-on/);
  await see(display(page), /^\s*$/);
  await timeline(page).press("End");
  await see(display(page), /Hello, world!/);

  await openFiles(page, { "main.a": CALLING });
  await see(runState(page), /Not running/);
  await stepTo(page, "F10", 6);
  await stepTo(page, "F10", 7);
  await stepTo(page, "F10", 8);
  await stepTo(page, "F10", 9);
  await stepTo(page, "F11", 14);
  await stepTo(page, "Shift+F11", 10);
  await see(display(page), /^a\s*$/);
  await stepTo(page, "Control+F11", 19);
  await stepTo(page, "Control+Shift+F11", 9);
  await see(display(page), /^\s*$/);
  await stepTo(page, "F10", 10);
  await stepTo(page, "Control+F10", 9);
  await assertAccessible(page);

  await toggleBreakpoint(page, 17);
  await stepTo(page, "F5", 17);
  await see(runState(page), /Paused at a breakpoint/);
  await page.getByLabel("By instruction").check();
  await press(page, "Step into");
  await announced(page, /of <hawk>\/monitor/);
  await stepTo(page, "Shift+F11", 18);
  await stepTo(page, "Control+F10", 17);

  await press(page, "Continue");
  await see(display(page), /^a\s*$/);
  await press(page, "Continue");
  await see(runState(page), /Finished/);
  await stepTo(page, "Shift+F6", 17);
  await see(display(page), /^a\s*$/);
});

pageTest("errors, findings and crashes are shown where they are", async (page) => {
  await openFiles(page, { "main.a": programOf(["LIS R3,300"]) });
  await editor(page).press("Control+Enter");
  await messages(page, /The program has an error.*main\.a:8 .*300/s);
  await assertAccessible(page);
  await page.getByRole("button", { name: "Go to the first error" }).click();
  await page.waitForFunction(() =>
    getSelection()?.anchorNode?.parentElement?.closest(".cm-line")?.textContent?.includes("300"),
  );

  await replaceSource(page, SPOILING);
  await page.keyboard.press("F5");
  await see(runState(page), /Paused at a mistake/);
  await see(page.getByRole("note", { name: "Fault at line 11" }), /R8/);
  const foundAt = await presentStep(page);
  await page.getByRole("button", { name: "Go to that moment" }).click();
  await see(page.locator(".step-count"), / of /);
  assert.equal(await presentStep(page), foundAt - 1);

  await replaceSource(page, programOf(["LIW R3,#7000000", "LOADS R3,R3"]));
  await messages(page, /R8.*You have edited the source/s);
  assert.equal(await page.getByRole("note").count(), 0);
  await assertAccessible(page);

  await press(page, "Run");
  await see(runState(page), /Crashed/);
  await see(page.getByRole("note", { name: "Fault at line 9" }), /bus trap/i);
  await page.getByRole("button", { name: "Go to that moment" }).click();
  await announced(page, /^Paused\. Line 9 /);

  await press(page, "Settings");
  await page.getByLabel("Check for mistakes").uncheck();
  await assertAccessible(page);
  await page.keyboard.press("Escape");
  await replaceSource(page, SPOILING);
  await press(page, "Run");
  await see(runState(page), /Finished/);
});

pageTest("games take keys, and the display fits at its largest size", async (page) => {
  // Battleships counts its polls, and so is not idle while it waits.
  await openExample(page, "Battleships");
  await press(page, "Run");
  await announced(page, /^Waiting for a key/);
  await see(page.locator(":focus"), /Fleet/);

  await openExample(page, "Life");
  await press(page, "Settings");
  await page.getByLabel("Rows").fill("100");
  await page.getByLabel("Columns").fill("9999");
  await page.getByLabel("Columns").press("Enter");
  await page.keyboard.press("Escape");
  await press(page, "Run");
  await see(runState(page), /Waiting for a key/);
  const start = await display(page).textContent();
  const waitingAt = await presentStep(page);

  await untilDrawn(page);
  const pane = await display(page).boundingBox();
  const text = await page.locator(".screen-text").boundingBox();
  assert(pane && text && text.width <= pane.width && text.height <= pane.height);
  assert.equal(await page.locator(".screen-text div").count(), 100);

  await page.keyboard.press("Space");
  await see(runState(page), /Running/);
  await page.waitForFunction(
    (before) => document.querySelector(".screen")?.textContent !== before,
    start,
  );
  await page.keyboard.press("Space");
  await see(runState(page), /Waiting for a key/);
  await page.keyboard.press("Escape");
  await see(page.locator(":focus"), /^Pause$/);

  await dragTo(page, waitingAt);
  assert.equal(await display(page).textContent(), start);
});

pageTest("streams go in and out, and a page of output can do nothing", async (page) => {
  await openExample(page, "Chess");
  await press(page, "Run");
  await page.frameLocator("iframe").locator("table").first().waitFor();
  await assertAccessible(page);
  const chess = join(ROOT, "programs/chess");
  const native = execFileSync("hawk", ["run", chess, "--in", `${chess}/chess.txt`, "--out", "-"]);
  assert.deepEqual(await downloaded(page, "Download the output"), native);

  const copying = ["L: LIL R1,READBYTE", "JSRS R1,R1", "TESTR R3", "BLT DONE", "LIL R1,WRITEBYTE"];
  const ending = ["JSRS R1,R1", "BR L", "DONE: LIS R3,42", "LIL R1,ERRORDEC", "JSRS R1,R1"];
  await openFiles(page, { "main.a": programOf([...copying, ...ending]) });
  await page
    .getByLabel("Input text")
    .fill("<html><p>safe</p><script>document.write('ran')</script><img src=a.png><a href=b>b</a>");
  await press(page, "Run");

  // To read a frame fails while it is loading.
  await page.frameLocator("iframe").getByText("b", { exact: true }).waitFor();
  await see(page.frameLocator("iframe").locator("body"), /^safe\s+b$/);
  assert.equal(await page.locator("iframe").getAttribute("sandbox"), "");
  assert.equal(await page.frameLocator("iframe").locator("[href], [src]").count(), 0);
  await see(page.getByRole("region", { name: "Errors text" }), /^42$/);

  const buffer = Buffer.from([65, 0, 255, 13, 10]);
  const choosing = page.waitForEvent("filechooser");
  await page.getByRole("button", { name: "Upload" }).click();
  await (await choosing).setFiles({ name: "bytes", mimeType: "text/plain", buffer });
  await messages(page, /the input have changed/);
  await press(page, "Run");
  await see(page.getByRole("region", { name: "Output", exact: true }), /5 bytes/);
  assert.deepEqual(await downloaded(page, "Download the output"), buffer);

  await dragTo(page, 1);
  await see(page.getByRole("tabpanel").last(), /What the program writes/);
});

pageTest("a loop, a flood, a macro bomb and a dead worker all leave it usable", async (page) => {
  const flood = ["LIW R4,#FF200000", "LIS R3,0", "L: ADDSI R3,1", "STORES R3,R4", "BR L"];
  await openFiles(page, { "main.a": programOf(flood) });
  await page.getByRole("tab", { name: "In and out" }).click();
  await press(page, "Run");
  const output = page.getByRole("region", { name: "Output", exact: true });
  await see(output, /Only the first 16,777,216 bytes are kept/);
  assert((await output.innerText()).length < 11_000);

  // The breakpoint is set in a text that has gained a line since the build.
  await editor(page).press("ControlOrMeta+Home");
  await page.keyboard.type("; typed\n");
  await messages(page, /You have edited/);
  await see(runState(page), /Running/);
  await toggleBreakpoint(page, 12);
  await announced(page, /Paused at a breakpoint\. Line 11 /);
  await toggleBreakpoint(page, 12);

  const twice = (name: string, inner: string): string[] => [
    `MACRO ${name}`,
    inner,
    inner,
    "ENDMAC",
  ];
  const macros = Array.from({ length: 40 }, (_, level) => twice(`M${level + 1}`, `M${level}`));
  await replaceSource(page, programOf([...twice("M0", "X = 1"), ...macros.flat(), "M40"]));

  // The assembler gives up at last, and on a fast machine that might come before Stop is pressed.
  await holdAnswers(await workerNamed(page, "The machine"), "run");
  await press(page, "Run");
  await see(runState(page), /Building/);
  await press(page, "Stop");
  await see(runState(page), /Not running/);

  await replaceSource(page, programOf(["LIS R3,0", "L: ADDSI R3,1", "BR L"]));
  await press(page, "Run");
  await see(page.locator(".step-count"), /^Step \d+(,\d+){2,}$/);
  await press(page, "Pause");
  await see(runState(page), /^Paused$/);
  await press(page, "Continue");
  await see(runState(page), /Running/);

  const worker = await workerNamed(page, "The machine");
  const fail = "postMessage({ failure: 'it ran out of memory' })";
  await worker.evaluate(fail).catch(() => {}); // it is ended before it can answer
  await see(page.getByRole("alert"), /The machine stopped .* has been replaced/);
  await see(runState(page), /Not running/);
  await replaceSource(page, CALLING);
  await press(page, "Run");
  await see(display(page), /ab/);
});
