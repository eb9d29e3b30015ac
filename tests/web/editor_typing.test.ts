// What Enter, a colon and Undo do.
import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { untilMatch } from "../editors/support";
import { openTab, pageTest, see } from "./browser";
import { editor, moveCursor, replaceSource, shownSource } from "./editing";
import { notices, openFiles, showFile, untilSaved } from "./projects";

const MAIN = ' USE "hawk.h"\n INT MAIN\n EXT TWICE\nMAIN: LIL R1,TWICE\n JUMPS R1\n';
const TWICE = ' USE "hawk.h"\n INT TWICE\nTWICE: ADD R3,R3,R3\n JUMPS R1\n';

/** Each line feed in the keys is Enter. */
async function afterTyping(page: Page, start: string, keys: string): Promise<string> {
  await replaceSource(page, start);
  await page.keyboard.type(keys);
  return shownSource(page);
}

pageTest("a label goes to the margin, and Enter goes to the operations' column", async (page) => {
  await openFiles(page, { "main.a": MAIN, "notes.txt": "notes" });

  // The keys are plain until the core has given its rules.
  await untilMatch(() => afterTyping(page, "        ", "LOOP:"), /^LOOP:$/);

  const cases: [string, string, string][] = [
    ["LOOP:   ADDSI   R3,1", "\nBR", "LOOP:   ADDSI   R3,1\n        BR"],
    ["A_LONG_LABEL2:", "\nNEXT:\nW", "A_LONG_LABEL2:\nNEXT:\n        W"],
    ["\t", "again:", "again:"],
    ["          W 1", "\nW", "          W 1\n          W"],
    ["; given: R3", "\n;", "; given: R3\n;"],
    ["        ", "; given:", "        ; given:"],
    ["        ", "COUNT=:", "        COUNT=:"],
    ["        ASCII ", '"a:', '        ASCII "a:'],
  ];
  for (const [start, keys, wanted] of cases) {
    assert.equal(await afterTyping(page, start, keys), wanted);
  }

  await replaceSource(page, "LOOP:   W 1");
  await moveCursor(page, 1, 5);
  await page.keyboard.press("Enter");
  await moveCursor(page, 1);
  await page.keyboard.press("Enter");
  assert.equal(await shownSource(page), "\nLOOP:\n        W 1");

  await showFile(page, "notes.txt");
  assert.equal(await afterTyping(page, "  ", "Note:\nx"), "  Note:\n  x");
});

pageTest("a renaming is undone and redone in all its files, or in none", async (page) => {
  const textOf = async (path: string): Promise<string> => {
    await showFile(page, path);
    await editor(page, path).waitFor();
    return shownSource(page);
  };
  const assertName = async (name: string): Promise<void> => {
    assert.equal(await textOf("twice.a"), TWICE.replaceAll("TWICE", name));
    assert.equal(await textOf("main.a"), MAIN.replaceAll("TWICE", name));
  };

  await openFiles(page, { "main.a": MAIN, "twice.a": TWICE });
  await moveCursor(page, 3, 7);
  await page.keyboard.press("F2");
  await page.getByLabel("New name").fill("DUPLE");
  await page.keyboard.press("Enter");
  await see(notices(page), /Renamed TWICE to DUPLE/);
  await editor(page).press("ControlOrMeta+z");
  await assertName("TWICE");
  await editor(page).press("ControlOrMeta+y");
  await assertName("DUPLE");

  await textOf("twice.a");
  await page.keyboard.type(";");
  await textOf("main.a");
  await editor(page).press("ControlOrMeta+z");
  await see(notices(page), /also in twice\.a, which has been edited since/);
  assert.match(await shownSource(page), /DUPLE/);

  assert.match(await textOf("twice.a"), /^;/);
  await editor(page).press("ControlOrMeta+z");
  await editor(page).press("ControlOrMeta+z");
  await assertName("TWICE");
});

pageTest("Undo leaves what another tab has typed", async (page) => {
  await openFiles(page, { "main.a": "; one\n; two\n" });
  await moveCursor(page, 1, 5);
  await page.keyboard.insertText(" mine");
  await see(editor(page), /mine/);
  await untilSaved(page);

  const other = await openTab(page.context());
  await see(editor(other), /one mine/);
  await moveCursor(other, 2, 5);
  await other.keyboard.insertText(" theirs");
  await see(editor(page), /two theirs/);
  await untilSaved(other);

  await editor(page).press("ControlOrMeta+z");
  await see(editor(page), /^; one\n; two theirs/);
  await see(editor(other), /^; one\n; two theirs/);
});
