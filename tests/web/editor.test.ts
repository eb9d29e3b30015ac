// Writing: the texts, and what the core says about them.
import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { untilMatch } from "../editors/support";
import { assertAccessible, pageTest, see } from "./browser";
import {
  breakpointLines,
  editor,
  moveCursor,
  problemCounts,
  replaceSource,
  shownSource,
  toggleBreakpoint,
} from "./editing";
import { openFiles } from "./projects";

const MAIN = `        TITLE   "main.a"
        USE     "hawk.h"
        INT     MAIN
        EXT     TWICE
; <img src=x onerror=alert(1)> *starts*
MAIN:   LIS     R3,1
        LIL     R1,TWICE
        JUMPS   R1
        ASCII   "é😀",0
        END
`;

const TWICE = `        TITLE   "twice.a"
        USE     "hawk.h"
        INT     TWICE
; TWICE -- <b>doubles</b> R3
TWICE:  ADD     R3,R3,R3
        JUMPS   R1
        END
`;

function showTab(page: Page, path: string): Promise<void> {
  return page.getByRole("tab", { name: path, exact: true }).click();
}

async function chooseAction(page: Page, name: string): Promise<void> {
  await page.getByRole("button", { name: "Edit", exact: true }).click();
  await page.getByRole("menuitem", { name }).click();
}

pageTest("each file keeps its history, its place and its breakpoints", async (page) => {
  const { keyboard } = page;
  const notes = Array.from({ length: 300 }, (_, index) => `note ${index + 1}`).join("\r\n");
  await openFiles(page, { "main.a": MAIN, "twice.a": TWICE, "notes.txt": notes });
  await see(page.locator(".code-string"), /^"é😀"$/m);

  await toggleBreakpoint(page, 6);
  await page.locator(".cm-lineNumbers").getByText("8", { exact: true }).click();
  await untilMatch(() => breakpointLines(page), /^6 8$/);
  await editor(page).press("Enter");
  await keyboard.press("ArrowUp");
  await keyboard.type("X:");
  await keyboard.press("Tab");
  await untilMatch(() => breakpointLines(page), /^7 9$/);
  assert.match(await shownSource(page), /^X: {6}\nMAIN:/m);
  await moveCursor(page, 7);
  await keyboard.press("ControlOrMeta+Shift+k");
  await untilMatch(() => breakpointLines(page), /^8$/);

  await showTab(page, "notes.txt");
  await moveCursor(page, 250);
  await keyboard.type("; MAIN: ");
  assert.equal(await page.locator(".cm-line [class^=code-]").count(), 0);

  await showTab(page, "main.a");
  await keyboard.press("F2");
  await page.getByRole("dialog").getByRole("textbox").fill("first.a");
  await keyboard.press("Enter");
  await editor(page, "first.a").press("ControlOrMeta+z");
  assert.match(await shownSource(page), /^MAIN:/m);
  await untilMatch(() => breakpointLines(page), /^9$/);

  await showTab(page, "notes.txt");
  await see(editor(page), /; MAIN: note 250/);

  await editor(page).focus();
  await page.getByText("Esc, then Tab, leaves the editor.").waitFor();
  await keyboard.press("Escape");
  await keyboard.press("Tab");
  await problemCounts(page).and(page.locator(":focus")).waitFor();

  await openFiles(page, { "first.a": MAIN });
  await editor(page, "first.a").press("ControlOrMeta+z");
  assert.equal(await shownSource(page), MAIN);
  assert.equal(await breakpointLines(page), "");
});

pageTest("the problems of all files are listed, and mended", async (page) => {
  await openFiles(page, {
    "main.a": MAIN.replace('"é😀",0', '"é😀",MAIM-MAIN'),
    "twice.a": `\uFEFF${TWICE.replace("JUMPS", "JUMSP").replaceAll("\n", "\r\n")}`,
  });
  await see(problemCounts(page), /2 errors/);
  await see(page.locator(".underlined.error"), /^MAIM$/);
  await page.locator(".underlined.error").hover();
  await page.getByRole("tooltip").getByRole("button", { name: "Change MAIM to MAIN" }).click();
  await see(problemCounts(page), /1 error\b/);
  assert.match(await shownSource(page), /"é😀",MAIN-MAIN\n/);

  await problemCounts(page).click();
  await page.getByRole("button", { name: /JUMSP.*twice\.a:6/ }).click();
  const onLine = page.getByRole("region", { name: "Problem on this line" });
  await onLine.getByRole("button", { name: "Change JUMSP to JUMPS" }).waitFor();
  await editor(page, "twice.a").press("ControlOrMeta+.");
  await page.getByRole("dialog", { name: "Quick fixes" }).waitFor();
  await assertAccessible(page);
  await page.keyboard.press("Enter");
  await see(problemCounts(page), /No errors/);
  assert.equal(await shownSource(page), TWICE);

  await replaceSource(page, TWICE.replace("        JUMPS", "SPARE:  JUMPS"));
  await see(problemCounts(page), /No errors.*1 hint/s);
  await see(page.locator(".underlined.hint"), /^SPARE$/);

  await replaceSource(page, TWICE.replace("        END", '        USE     "<i>no</i>"\n'));
  await moveCursor(page, 1);
  await page.keyboard.press("F4");
  await see(onLine, /<i>no<\/i>/);
  assert.equal(await page.locator(".editor i").count(), 0);
});

pageTest("names are explained, followed and renamed", async (page) => {
  const { keyboard } = page;
  await openFiles(page, { "main.a": MAIN, "twice.a": TWICE });
  await moveCursor(page, 7, 20);
  await keyboard.press("F1");
  await see(page.getByRole("dialog", { name: "Explanation" }), /<b>doubles<\/b>/);
  assert.equal(await page.locator(".editor :is(b, img:not(.cm-widgetBuffer))").count(), 0);
  await assertAccessible(page);
  await keyboard.press("Escape");

  await keyboard.press("F12");
  await editor(page, "twice.a").press("Alt+ArrowLeft");
  await editor(page, "main.a")
    .getByText("LIS")
    .click({ modifiers: ["ControlOrMeta"] });
  await see(editor(page, "<hawk>/hawk.h"), /MACRO\s+LIS\b/);
  await keyboard.type("zzz");
  assert.doesNotMatch(await editor(page).innerText(), /zzz/);
  await page.getByRole("button", { name: "Go back" }).click();

  await editor(page, "main.a").waitFor();
  await toggleBreakpoint(page, 6);
  await moveCursor(page, 7, 20);
  await chooseAction(page, "List uses");
  await see(page.getByRole("dialog", { name: "Uses" }), /main\.a:4.*twice\.a:5/s);
  await keyboard.press("Escape");

  await keyboard.press("F2");
  await page.getByLabel("New name").fill("MAIN");
  await keyboard.press("Enter");
  await see(page.getByRole("dialog", { name: "Rename" }), /MAIN is already defined/);
  await page.getByLabel("New name").fill("DOUBLE");
  await keyboard.press("Enter");
  await see(page.getByRole("alert"), /Renamed TWICE to DOUBLE in 4 places, in 2 files/);
  await showTab(page, "twice.a");
  assert.match(await shownSource(page), /INT +DOUBLE\n.*\nDOUBLE:/);

  await page.getByRole("button", { name: "Undo" }).click();
  assert.equal(await shownSource(page), TWICE);
  await showTab(page, "main.a");
  assert.equal(await shownSource(page), MAIN);
  await untilMatch(() => breakpointLines(page), /^6$/);
});

pageTest(
  "typing is helped, and the text is formatted, searched and shown as bytes",
  async (page) => {
    const { keyboard } = page;
    await openFiles(page, { "main.a": MAIN, "twice.a": TWICE });
    await moveCursor(page, 7, 99);
    await keyboard.press("Enter");
    await keyboard.type("LIL");
    await page.getByRole("option", { name: /^LIL/ }).waitFor();
    await keyboard.press("Tab");
    await keyboard.type("R1,PUTCH");
    await see(page.getByRole("status", { name: "Operands" }).locator("strong"), /^const$/);

    // A list takes no keys while it is being made again.
    const list = page.locator(".cm-tooltip-autocomplete:not(.cm-tooltip-autocomplete-disabled)");
    await list.getByRole("option", { name: /^PUTCHAR/ }).waitFor();
    await keyboard.press("ArrowDown");
    await assertAccessible(page);
    await keyboard.press("Enter");
    assert.match(await shownSource(page), /USE +"stdio\.h".*\n {8}LIL {5}R1,PUTCHAR\n/s);

    await replaceSource(page, MAIN.replace("MAIN:   LIS     R3", "MAIN: LIS R3"));
    await page.getByRole("button", { name: "Bytes" }).click();
    await see(page.locator(".bytes-gutter"), /#001000 D3 01/);
    await page.getByRole("button", { name: "Edit", exact: true }).click();
    await assertAccessible(page);
    await page.getByRole("menuitem", { name: "Format" }).click();
    await untilMatch(() => editor(page).innerText(), /MAIN: {3}LIS {5}R3/);
    assert.equal(await shownSource(page), MAIN);

    await chooseAction(page, "Find and replace");
    await keyboard.type("twice");
    await see(page.locator(".cm-searchMatch"), /^TWICE\nTWICE$/);
    await assertAccessible(page);
  },
);
