import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { untilMatch } from "../editors/support";
import { assertAccessible, pageTest, see } from "./browser";
import { openExample, openFiles } from "./projects";
import { command, focusedName, openMemoryView, SAMPLE, sampleLine, shownView } from "./viewing";

async function goTo(page: Page, expression: string): Promise<void> {
  await page.getByRole("textbox", { name: "Go to", exact: true }).fill(expression);
  await page.keyboard.press("Enter");
}

/** Scrolls a listing by the wheel until it has a row that it did not have at first. */
async function scrollUntil(page: Page, pixels: number, wanted: RegExp): Promise<void> {
  const listing = shownView(page).getByRole("toolbar");
  assert.doesNotMatch(await listing.innerText(), wanted);
  await listing.hover();
  await untilMatch(async () => {
    await page.mouse.wheel(0, pixels);
    return listing.innerText();
  }, wanted);
}

pageTest("the heap's blocks have their lines, and their pointers can be followed", async (page) => {
  await openExample(page, "heap");
  await openMemoryView(page, "Heap");
  await see(shownView(page), /Run or step the program to see each block from MALLOC/);
  await command(page, ["until PRINT"], /PRINT:/);
  await openMemoryView(page, "Heap");

  const root = shownView(page).getByRole("group").filter({ hasText: "0000001F" });
  await see(root, /12 bytes\s+allocated at heap\.a:83\s+\+0\s+VALUE\s+0000001F\s+31\s+\+4\s+LEFT/);
  await assertAccessible(page);
  await root.getByRole("button", { name: /^RIGHT points to a heap block/ }).click();
  await see(shownView(page).locator("[aria-current=true]"), /VALUE\s+0000005C\s+92/);
  await untilMatch(() => focusedName(page), /^#01FF/);
  await page.keyboard.press("Enter");
  await untilMatch(() => focusedName(page), /^M\[#01FF..\] 0000005C/);
  await page.keyboard.press("Enter");
  await see(shownView(page), /heap\.a:89 changed M\[#01FF..\] from 0 to #5C/);
});

pageTest("COMMON blocks, words and instructions", async (page) => {
  await openFiles(page, { "main.a": SAMPLE });
  await command(page, ["until SUM", "until MORE"], /MORE:/);
  await openMemoryView(page, "COMMON");
  await page.getByRole("button", { name: "TOTAL 0044AFFC, changed" }).waitFor();
  await see(
    page.getByRole("group", { name: "TABLE" }),
    /400 bytes.*not written yet.*95 more words/s,
  );
  await assertAccessible(page);
  await page.getByRole("button", { name: "95 more words" }).click();
  await untilMatch(() => focusedName(page), /^M\[TABLE\+20\]/);

  await goTo(page, "TOTAL");
  await page.getByRole("button", { name: "M[TOTAL] 0044AFFC, changed" }).waitFor();
  await goTo(page, "NOWHERE + 1");
  await see(shownView(page).getByRole("alert"), /Cannot go there: .*NOWHERE/);
  await goTo(page, "#80000000");
  await page.getByRole("button", { name: "Nothing at #80000000" }).waitFor();
  await goTo(page, "MARKUP");
  await see(shownView(page), /<b>b/);
  await page.getByRole("button", { name: /^M\[MARKUP\] / }).click();
  await see(
    shownView(page),
    /No instruction has written M\[MARKUP\]\. It is as the program was loaded/,
  );
  await assertAccessible(page);
  await scrollUntil(page, 1200, /001500/);
  await scrollUntil(page, -1200, /000E00/);
  assert((await shownView(page).getByRole("button").count()) < 400);

  await openMemoryView(page, "Disassembly");
  const next = shownView(page).getByRole("button", { name: /^Runs next/ });
  await see(next, /D3 08\s+LIS\s+R3,8\s+18 MORE: LIS R3,8/);
  await assertAccessible(page);
  await scrollUntil(page, 600, /001180/);
  await page.getByRole("button", { name: "Follow PC" }).click();
  await next.waitFor();
  await scrollUntil(page, -600, /000F00/);
  await page.getByRole("slider", { name: /timeline/i }).press("Home");
  await see(next, /^\s*000000/);

  await command(page, ["until READY"], /READY:/);
  await openMemoryView(page, "Heap");
  await see(
    shownView(page),
    new RegExp(`1 to 16 of 20 blocks.*${sampleLine("the allocation")}`, "s"),
  );
  await shownView(page).getByRole("button", { name: "Next" }).click();
  await see(shownView(page), /17 to 20 of 20 blocks/);
});
