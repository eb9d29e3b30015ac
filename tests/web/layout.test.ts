import assert from "node:assert/strict";
import type { Locator } from "playwright-core";
import { untilMatch } from "../editors/support";
import { assertAccessible, pageTest, see, untilDrawn } from "./browser";
import { breakpointLines, editor, toggleBreakpoint } from "./editing";
import { button, fileTabs, openExample, openFiles, untilSaved } from "./projects";
import { display, dragTo, presentStep, press, programOf, runState } from "./running";
import { shownView } from "./viewing";

const SMALL_WINDOW = { viewport: { width: 1024, height: 600 } };

async function heightOf(locator: Locator): Promise<number> {
  return (await locator.boundingBox())?.height ?? 0;
}

async function assertInWindow(locator: Locator): Promise<void> {
  const isInWindow = (element: Element): string => {
    const { left, top, width, height } = element.getBoundingClientRect();
    return String(element.contains(document.elementFromPoint(left + width / 2, top + height / 2)));
  };
  await untilMatch(() => locator.evaluate(isInWindow), /true/);
}

pageTest(
  "the display takes the room that it needs, or that the user gives it",
  async (page) => {
    await press(page, "Run");
    await see(runState(page), /Finished/);
    const low = await heightOf(display(page));
    assert((await heightOf(shownView(page))) > 2 * low);

    const lastRow = ["LIS R3,0", "LIS R4,23", "LIL R1,PUTAT", "JSRS R1,R1"];
    const writing = ["LIS R3,'x'", "LIL R1,PUTCHAR", "JSRS R1,R1"];
    await openFiles(page, { "main.a": programOf([...lastRow, ...writing]) });
    await press(page, "Run");
    await see(runState(page), /Finished/);
    await assertInWindow(display(page).getByText("x", { exact: true }));
    const high = await heightOf(display(page));
    assert(high > 2 * low);
    await dragTo(page, 0);
    assert.equal(await heightOf(display(page)), high);

    const divider = page.getByRole("separator", { name: "Height of the display" });
    await divider.press("ArrowUp");
    assert.equal(await heightOf(display(page)), high - 24);
    await divider.hover();
    await page.mouse.down();
    await page.mouse.move(800, 0);
    await page.mouse.up();
    assert((await heightOf(display(page))) < low);
    await divider.press("End");
    await assertInWindow(page.getByText("Choose a value"));
    await assertAccessible(page);
    await divider.press("Enter");
    assert.equal(await heightOf(display(page)), high);
  },
  SMALL_WINDOW,
);

pageTest(
  "under a full display, all of Life's calls are in a small window",
  async (page) => {
    await openExample(page, "Life");
    await press(page, "Run");
    await see(runState(page), /Waiting for a key/);
    await see(shownView(page), /STARTUP.*MAIN.*RETAD.*EDIT.*SAVER8.*GETCHAR/s);
    await untilDrawn(page);

    const stack = page.getByRole("toolbar", { name: "Activation records" });
    assert.equal(await stack.evaluate((list) => list.scrollHeight - list.clientHeight), 0);
    await assertInWindow(stack.getByRole("img", { name: "R2 points here" }));
    await stack.getByRole("button", { name: /^EDIT waiting at/ }).waitFor();
    assert((await heightOf(display(page))) > 220);
    await assertAccessible(page);
  },
  SMALL_WINDOW,
);

pageTest(
  "each error of a build leads to its line, and leaves the views in the window",
  async (page) => {
    const errors = Array.from({ length: 6 }, (_, index) => `MOV${index} R3,R1`);
    await openFiles(page, { "main.a": programOf(errors) });
    await press(page, "Run");
    await button(page, "main.a:10").click();
    await page.keyboard.press("End");
    await page.keyboard.type(" ; here ");
    await see(editor(page), /MOV2 R3,R1\s+; here/);
    await assertInWindow(page.getByText("Run or step the program"));
  },
  SMALL_WINDOW,
);

pageTest(
  "a finding, and the last row of output, are brought into a narrow window",
  async (page) => {
    await openFiles(page, { "main.a": programOf(["JSR R1,F"], ["F: LIS R8,1", "JUMPS R1"]) });
    await press(page, "Run");
    await assertInWindow(button(page, "Go to that moment"));

    await openExample(page, "hanoi");
    await press(page, "Run");
    await see(runState(page), /Finished/);
    await assertInWindow(display(page).getByText("->").last());
  },
  { viewport: { width: 640, height: 400 } },
);

pageTest(
  "a few short lines are shown close up, and a long one still fits",
  async (page) => {
    const rowHeightAfterWritingAt = async (column: number): Promise<number> => {
      const place = [`LIS R3,${column}`, "LIS R4,0", "LIL R1,PUTAT", "JSRS R1,R1"];
      const writing = ["LIS R3,'x'", "LIL R1,PUTCHAR", "JSRS R1,R1"];
      await openFiles(page, { "main.a": programOf([...place, ...writing]) });
      await press(page, "Run");
      await see(display(page), new RegExp(`^ {${column}}x`));
      await untilDrawn(page);
      return heightOf(display(page).getByText("x", { exact: true }));
    };

    assert((await rowHeightAfterWritingAt(52)) > 14);
    assert((await rowHeightAfterWritingAt(53)) < 11);
    assert.equal(await page.locator(".close-up").count(), 0);
  },
  SMALL_WINDOW,
);

pageTest(
  "the top bar is one row in a small window at twice the size",
  async (page) => {
    await openExample(page, "Battleships");
    await untilSaved(page);
    assert((await heightOf(page.getByRole("banner"))) < 55);
  },
  { viewport: { width: 512, height: 300 } },
);

pageTest("the monitor's source is shown only on request", async (page) => {
  await press(page, "Run");
  await see(runState(page), /Finished/);
  await dragTo(page, (await presentStep(page)) - 1);
  await see(page.locator("#announcement"), /^Paused in the monitor\.$/);
  await dragTo(page, 0);
  await see(page.locator("#announcement"), /^Paused at power-on\.$/);
  assert.deepEqual(await fileTabs(page).allInnerTexts(), ["hello.a"]);

  await dragTo(page, 2);
  await button(page, /^STARTUP/).click();
  await editor(page, "<hawk>/monitor.a").waitFor();
});

pageTest("breakpoints outlast a reload, in their own project only", async (page) => {
  await toggleBreakpoint(page, 20);
  await untilSaved(page);
  await page.reload();
  await untilMatch(() => breakpointLines(page), /^20$/);
  await press(page, "Run");
  await see(runState(page), /Paused at a breakpoint/);

  await openExample(page, "ascii");
  await untilSaved(page);
  await page.reload();
  await editor(page, "ascii.a").waitFor();
  assert.equal(await breakpointLines(page), "");
});
