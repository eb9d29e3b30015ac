// Typing goes on, whatever becomes of the editor's worker.
import assert from "node:assert/strict";
import type { Page, Worker } from "playwright-core";
import { untilMatch } from "../editors/support";
import { pageTest, see } from "./browser";
import {
  breakpointLines,
  editor,
  problemCounts,
  replaceSource,
  shownSource,
  toggleBreakpoint,
} from "./editing";
import { exportedFiles, openFiles } from "./projects";
import { holdAnswers, releaseAnswers, untilHolding, workerNamed } from "./workers";

async function editorsWorker(page: Page): Promise<Worker> {
  await see(problemCounts(page), /error/);
  return workerNamed(page, "The editor's assembler");
}

/** Makes `unanswered` the number of requests that the editor's latest worker has yet to answer. */
function countRequests(): void {
  const Real = window.Worker;
  window.Worker = class extends Real {
    constructor(url: string | URL, options?: WorkerOptions) {
      super(url, options);
      if (options?.name?.includes("editor")) {
        const counter = Object.assign(window, { unanswered: 0 });
        const post = this.postMessage.bind(this);
        this.addEventListener("message", () => counter.unanswered--);
        this.postMessage = (message): void => {
          counter.unanswered += Number(message.kind === "request");
          post(message);
        };
      }
    }
  };
}

pageTest("a macro bomb and a source of a megabyte are edited and checked", async (page) => {
  await replaceSource(page, " MACRO BOMB\n BOMB\n BOMB\n ENDMAC\n BOMB\n");
  await page.keyboard.type("; still typing");
  await see(page.locator(".code-comment"), /^; still typing$/);
  await see(problemCounts(page), /\d error/);

  await replaceSource(
    page,
    `${"        W       1               ; one of very many words\n".repeat(18_000)}`,
  );
  await page.keyboard.type(" W MISSING");
  await see(page.locator(".underlined.error"), /^MISSING$/);
  await see(page.locator(".code-comment"), /one of very many/);
  assert((await page.locator(".cm-line").count()) < 500);

  // So many changes come as one, which must still leave a breakpoint and the cursor on their line.
  await replaceSource(page, " W 1 ; é\n".repeat(1500));
  await toggleBreakpoint(page, 700);
  await page.keyboard.press("Shift+Alt+F");
  await see(editor(page), /^ {8}W {7}1 +; é$/m);
  await untilMatch(() => breakpointLines(page), /^700$/);
  assert.match(await shownSource(page), /^( {8}W {7}1 +; é\n){1500}$/);
});

pageTest(
  "a worker that is stuck or dies is replaced",
  async (page) => {
    const unanswered = async (): Promise<string> => String(await page.evaluate("unanswered"));
    await page.clock.install();
    await page.reload();

    // The worker encodes each file that it is given.
    const stuck = await editorsWorker(page);
    await stuck.evaluate("TextEncoder.prototype.encode = () => { for (;;); }; 0");
    await editor(page).press("ControlOrMeta+Home");
    await page.keyboard.type("  WRONG words");
    await page.keyboard.press("Enter");
    await see(editor(page), /^ {2}WRONG words\n/);
    await see(page.locator(".code-comment"), /greet the world/);
    await see(problemCounts(page), /Checking/);
    assert.equal(await unanswered(), "1");

    await page.clock.fastForward(30_000);
    await see(page.getByRole("alert"), /gave no answer in 30 seconds, and has been replaced/);
    await see(page.locator(".underlined.error"), /^WRONG$/);

    const dying = await editorsWorker(page);
    await untilMatch(unanswered, /^0$/);
    await dying.evaluate("TextEncoder.prototype.encode = () => { throw Error('ill'); }; 0");
    await replaceSource(page, " AMISS ; anew\n");
    await see(page.getByRole("alert"), /assembler stopped \(ill\), and has been replaced/);
    await see(page.locator(".underlined.error"), /^AMISS$/);
    await see(page.locator(".code-comment"), /^; anew$/);
  },
  { before: countRequests },
);

pageTest("a name is completed though it was typed faster than the worker answers", async (page) => {
  await replaceSource(page, '        USE     "hawk.h"\n        ');
  const worker = await editorsWorker(page);
  await holdAnswers(worker, "nameChoices");
  await page.keyboard.type("ADD");
  await untilHolding(worker);
  await page.keyboard.type("SI");
  await releaseAnswers(worker);
  await see(page.getByRole("option"), /^ADDSI/);
});

pageTest("the project has just what the editor shows, after many edits at once", async (page) => {
  await openFiles(page, { "main.a": " W 1 ; é😀\nA: W 2\n W 3" });
  await editor(page).press("Shift+Alt+F");
  await see(page.locator("#announcement"), /Formatted/);
  await page.keyboard.press("ControlOrMeta+End");
  await page.keyboard.type("45");
  await page.keyboard.press("Backspace");

  const shown = await shownSource(page);
  assert.match(shown, /^ {8}W {7}1 +; é😀\nA: {6}W {7}2\n {8}W {7}3\n?4$/u);
  assert.deepEqual([...(await exportedFiles(page)).values()], [shown]);
});
