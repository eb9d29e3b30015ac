// No work is lost.  The files in kept/ are never edited: what they hold must open for ever.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { ROOT } from "../editors/support";
import { assertAccessible, openTab, pageTest, see } from "./browser";
import { editor, replaceSource } from "./editing";
import {
  button,
  downloadBy,
  fileTabs,
  giveName,
  notices,
  openExample,
  openFiles,
  projectNames,
  showFile,
  switchProject,
  untilSaved,
  unzipped,
} from "./projects";

/** Puts the records in the page's database, and gives all that are then in it. */
function store(page: Page, records: [string, unknown][]): Promise<unknown[]> {
  return page.evaluate(
    (added) =>
      new Promise((resolve) => {
        const opening = indexedDB.open("hawk");
        opening.onsuccess = (): void => {
          const transaction = opening.result.transaction("projects", "readwrite");
          for (const [key, record] of added) {
            transaction.objectStore("projects").put(record, key);
          }
          const all = transaction.objectStore("projects").getAll();
          transaction.oncomplete = (): void => resolve(all.result);
        };
      }),
    records,
  );
}

/** No tab can save until this one is closed. */
function holdDatabase(page: Page): Promise<void> {
  return page.evaluate(
    () =>
      new Promise<void>((resolve) => {
        const opening = indexedDB.open("hawk");
        opening.onsuccess = (): void => {
          const held = opening.result.transaction("projects", "readwrite").objectStore("projects");
          const spin = (): void => {
            held.count().onsuccess = spin;
          };
          spin();
          resolve();
        };
      }),
  );
}

pageTest("an edit is kept even if the tab closes before it can be saved", async (page) => {
  await openExample(page, "Life");
  await showFile(page, "rules.a");
  await editor(page).pressSequentially("; first ");
  await untilSaved(page);

  const holder = await openTab(page.context());
  await holdDatabase(holder);
  await editor(page).pressSequentially("last ");
  await see(page.getByRole("banner"), /Saving…/);
  await Promise.all([page.waitForEvent("close"), page.close({ runBeforeUnload: true })]);
  await holder.close();

  const later = await openTab(page.context());
  await see(editor(later, "rules.a"), /^; first last /);
  await untilSaved(later);
  assert.deepEqual(await projectNames(later), ["Life", "hello"]);
  assert.match(JSON.stringify(await store(later, [])), /; first last /);
  assert.doesNotMatch(await later.evaluate(() => Object.keys(localStorage).join()), /unsaved/);
});

pageTest("two tabs follow each other, and a deleted project comes back", async (page) => {
  await button(page, /^Projects/).click();
  await button(page, "New project").click();
  await giveName(page, "Homework");
  await editor(page, "main.a").waitFor();
  await untilSaved(page);

  const other = await openTab(page.context());
  await replaceSource(other, "; from the other tab");
  await see(editor(page), /^; from the other tab$/);

  await button(page, /^Projects/).click();
  await button(page, "Duplicate Homework").click();
  await button(page, "Rename Homework 2").click();
  await giveName(page, "Spare");
  await button(page, "Delete Spare").click();
  await button(page, "Delete Homework").click();
  await see(notices(other), /“Homework” was deleted in another tab/);
  await assertAccessible(page);

  // A tab that had not heard of the deletion would take the erasing for a loss, and save it again.
  await button(other, /^Projects/).click();
  await button(other, "Restore Spare").waitFor();
  await button(page, "Erase Spare").click();
  await button(page, "Erase for ever").click();
  await untilSaved(page);

  await page.reload();
  await button(page, "Projects: hello").click();
  await button(page, "Restore Homework").click();
  assert.doesNotMatch(await page.getByRole("dialog").innerText(), /Spare/);
  await page.keyboard.press("Escape");
  await switchProject(page, "Homework");
  await see(editor(page), /^; from the other tab$/);
});

function deafenTabs(): void {
  BroadcastChannel.prototype.postMessage = (): void => {};
  addEventListener("focus", (event) => event.target === window && event.stopImmediatePropagation());
}

pageTest(
  "tabs that have not heard from each other still overwrite nothing",
  async (page) => {
    await openFiles(page, { "one.a": "; one", "two.a": "; two" });
    await untilSaved(page);
    const name = await page.locator("#project-name").innerText();
    const other = await openTab(page.context());

    await replaceSource(page, "; one, here");
    await untilSaved(page);
    await showFile(other, "two.a");
    await replaceSource(other, "; two, there");
    await untilSaved(other);
    await showFile(other, "one.a");
    await see(editor(other), /one, here/);

    await showFile(page, "two.a");
    await replaceSource(page, "; two, here");
    await see(notices(page), /Both versions are kept/);
    await untilSaved(page);
    await page.reload();
    await button(page, /^Projects/).click();
    const all = unzipped(await downloadBy(button(page, "Download all")));
    assert.equal(all.get(`${name}/one.a`), "; one, here");
    assert.equal(all.get(`${name}/two.a`), "; two, there");
    assert.equal(all.get(`${name}-2/two.a`), "; two, here");
  },
  { before: deafenTabs },
);

pageTest("a full storage is announced, and saving goes on when there is room", async (page) => {
  await untilSaved(page);
  const makeRoom = await page.evaluateHandle(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = (): never => {
      throw new DOMException("", "QuotaExceededError");
    };
    return (): void => {
      IDBObjectStore.prototype.put = put;
    };
  });

  await replaceSource(page, "; too much");
  await see(notices(page), /not being saved.*full/);
  await button(page, "Not saved").waitFor();
  await assertAccessible(page);

  await makeRoom.evaluate((call) => call());
  await editor(page).press("!");
  await untilSaved(page);
  await see(notices(page), /^$/);
  assert.match(JSON.stringify(await store(page, [])), /; too much!/);
});

function refuseStorage(): void {
  for (const name of ["indexedDB", "localStorage", "sessionStorage"]) {
    Object.defineProperty(window, name, {
      get: (): never => {
        throw new DOMException("", "SecurityError");
      },
    });
  }
}

pageTest(
  "with no storage the page works, gives the work, and asks before it closes",
  async (page) => {
    await see(notices(page), /not being saved.*refuses/);
    await replaceSource(page, "; only here");
    await openExample(page, "hanoi");
    const all = unzipped(await downloadBy(button(page, "Download my work")));
    assert.equal(all.get("hello/hello.a"), "; only here");
    assert(all.has("hanoi/hanoi.a"));

    const asking = page.waitForEvent("dialog");
    await page.close({ runBeforeUnload: true });
    assert.equal((await asking).type(), "beforeunload");
    await (await asking).dismiss();

    // Chromium can crash if a context is closed before its page has taken the answer.
    await switchProject(page, "hello");
    await see(editor(page), /^; only here$/);
  },
  { before: refuseStorage },
);

pageTest("version 1 opens, and a damaged or newer record is left alone", async (page) => {
  const kept = JSON.parse(readFileSync(join(ROOT, "tests/web/kept/stored_v1.json"), "utf8"));
  const unreadable = [{ ...kept, files: [["main.a", 7]] }, "junk", { ...kept, version: 2 }];
  await untilSaved(page);
  await store(page, [
    ["kept", kept],
    ...unreadable.map((record, index): [string, unknown] => [`x${index}`, record]),
  ]);

  await page.reload();
  await see(notices(page), /2 saved projects are damaged.*1 saved project is from a newer/);
  await switchProject(page, "Homework 3");
  await see(editor(page, "main.a"), /; café/);
  await button(page, "Files").click();
  await button(page, "Restore old.a").click();
  await page.keyboard.press("Escape");
  await see(fileTabs(page), /^main\.a\nold\.a$/);
  await untilSaved(page);

  const [saved, ...rest] = (await store(page, [])).slice(-4) as (typeof kept)[];
  assert.deepEqual(saved.files, [...kept.files, ["old.a", "; a first try\n"]]);
  assert.deepEqual(saved.settings, kept.settings);
  assert.deepEqual(rest, unreadable);
});
