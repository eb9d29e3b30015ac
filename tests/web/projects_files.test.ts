// A project's files, the examples, and files on their way in and out.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { strToU8, zipSync } from "fflate";
import type { Page } from "playwright-core";
import { ROOT, scratchFolder, writeFile } from "../editors/support";
import { assertAccessible, PAGE_URL, pageTest, see } from "./browser";
import { editor } from "./editing";
import {
  button,
  type Contents,
  chooseFiles,
  exportedFiles,
  fileTabs,
  giveName,
  notices,
  openExample,
  projectNames,
  showFile,
  untilSaved,
  zipOf,
} from "./projects";

/** A drop from outside the browser, of real files and folders. */
async function drop(page: Page, files: string[]): Promise<void> {
  const browser = await page.context().newCDPSession(page);
  const drag = { x: 300, y: 300, data: { items: [], files, dragOperationsMask: 1 } };
  await browser.send("Input.dispatchDragEvent", { type: "dragEnter", ...drag });
  await browser.send("Input.dispatchDragEvent", { type: "dragOver", ...drag });
  await page.getByText("Drop files to").waitFor();
  await browser.send("Input.dispatchDragEvent", { type: "drop", ...drag });
}

pageTest("examples leave work alone, and an exported one runs with hawk run", async (page) => {
  await editor(page, "hello.a").pressSequentially("; mine ");
  await button(page, "Examples").click();
  for (const file of readdirSync(join(ROOT, "programs/examples"))) {
    await see(page.getByRole("dialog"), new RegExp(`^${file.replace(".a", "")}\\s*\\n[A-Z]`, "m"));
  }
  await assertAccessible(page);
  await page.keyboard.press("Escape");

  for (const name of ["hello", "Life", "hello", "Life"]) {
    await openExample(page, name);
  }
  assert.deepEqual(await projectNames(page), ["Life", "hello", "hello 2"]);
  assert.doesNotMatch(await see(fileTabs(page), /^main\.a.*mp5\.spec/s), /steps/);
  await showFile(page, "steps/draw.spec");

  await openExample(page, "Chess");
  const folder = scratchFolder();
  for (const [path, text] of await exportedFiles(page)) {
    writeFile(join(folder, path), text);
  }
  const hawk = (...words: string[]): string =>
    execFileSync("hawk", words, { cwd: folder, encoding: "utf8" });
  assert.match(hawk("run", "Chess", "--in", "Chess/chess.txt", "--out", "-"), /<table/);
  assert.match(hawk("test", "Chess/chess.spec", "Chess"), /50\/50 points/);
});

pageTest("files are made, renamed and deleted by keyboard, and come back", async (page) => {
  await button(page, "New file").press("Enter");
  for (const [name, cause] of [
    ["HELLO.A", /already a file/],
    ["../x.a", /out of the project/],
    ["<b>.a", /cannot have any of/],
    ["hello.a/x.a", /a file and a folder/],
  ] as const) {
    await giveName(page, name);
    await see(page.getByRole("dialog"), cause);
  }
  await assertAccessible(page);
  await giveName(page, "__proto__");
  await editor(page, "__proto__").and(page.locator(":focus")).waitFor();
  await page.keyboard.type("; precious");

  await fileTabs(page).last().press("F2");
  await giveName(page, "notes.h");
  await fileTabs(page).last().press("ArrowLeft");
  await editor(page, "hello.a").waitFor();
  await page.keyboard.press("End");
  await editor(page, "notes.h").waitFor();
  await page.keyboard.press("Delete");
  await button(page, "Undo").click();
  await see(editor(page, "notes.h"), /; precious/);

  await button(page, "Files").click();
  await button(page, "Delete notes.h").click();
  await untilSaved(page);
  await page.reload();
  await see(fileTabs(page), /^hello\.a$/);
  await button(page, "Files").click();
  await assertAccessible(page);
  await button(page, "Restore notes.h").click();
  await page.keyboard.press("Escape");
  await see(editor(page, "notes.h"), /; precious/);
});

pageTest("files as people save them give the clean text", async (page) => {
  const clean = "; café\n        END\n";
  const utf16 = Buffer.from(clean, "utf16le");
  const forms: Contents = {
    "bom.a": `\ufeff${clean}`,
    "windows.a": `${clean.replaceAll("\n", "\r\n")}\x1a`,
    "mac.a": clean.replaceAll("\n", "\r"),
    "latin.a": Buffer.from(clean, "latin1"),
    "unicode.a": Buffer.from(`\ufeff${clean}`, "utf16le"),
    "unmarked.a": Buffer.from(utf16).swap16(),
  };
  const zip = zipOf({
    ...Object.fromEntries(Object.entries(forms).map(([name, form]) => [`out/hw/${name}`, form])),
    "out\\hw\\steps\\empty.spec": "",
    "out/hw/.DS_Store": "\0",
    "__MACOSX/out/hw/._bom.a": "\0",
    "out/hw/handout.pdf": new Uint8Array([37, 80, 0, 0, 0, 1, 200]),
    "out/hw/huge.txt": new Uint8Array(1_000_001),
    "../escape.a": clean,
  });

  await chooseFiles(page, "open", { "download (1).zip": zip });
  await see(notices(page), /huge\.txt.*larger than 1 MB.*escape.*out of the.*pdf.*not plain text/);
  const wanted = new Map(Object.keys(forms).map((name) => [`hw/${name}`, clean]));
  assert.deepEqual(await exportedFiles(page), wanted.set("hw/steps/empty.spec", ""));

  await chooseFiles(page, "add", { "bom.a": "; newer\n" });
  await see(editor(page, "bom.a"), /newer/);
  await button(page, "Undo").click();
  await see(editor(page, "bom.a"), /café/);
});

pageTest("a zip that is damaged or too much is refused with the cause", async (page) => {
  const many = (count: number, size: number): Uint8Array => {
    const names = Array.from({ length: count }, (_, index) => `${index}.a`);
    return zipOf(Object.fromEntries(names.map((name) => [name, new Uint8Array(size)])));
  };
  const liar = Buffer.from(many(1, 5_000_000));
  liar.writeUInt32LE(10, 22);
  liar.writeUInt32LE(10, liar.lastIndexOf("PK\x01\x02") + 24);
  const rare = Buffer.from(many(1, 10));
  rare.writeUInt16LE(12, rare.lastIndexOf("PK\x01\x02") + 10);
  const altered = Buffer.from(zipSync({ "a.a": strToU8("; right") }, { level: 0 }));
  altered.write("wrong", altered.indexOf("right"));

  for (const [name, zip, cause] of [
    ["bomb", many(5, 900_000), "more than 4 MB"],
    ["liar", liar, "damaged"],
    ["altered", altered, "damaged"],
    ["rare", rare, "a rare method"],
    ["crowd", many(501, 0), "more than 500 files"],
    ["cut", many(2, 10).slice(0, -30), "cut short"],
    ["empty", many(0, 0), "no files"],
  ] as const) {
    await chooseFiles(page, "open", { [`${name}.zip`]: zip });
    await see(notices(page), new RegExp(`${name}\\.zip.*${cause}`));
  }
  assert.deepEqual(await projectNames(page), ["hello"]);
});

async function dropFolderAndFile(page: Page): Promise<void> {
  await drop(page, [join(ROOT, "programs/mp5-spec")]);
  await button(page, "Projects: mp5-spec").waitFor();
  await drop(page, [join(ROOT, "programs/examples/hanoi.a")]);
  await editor(page, "hanoi.a").waitFor();

  const files = await exportedFiles(page);
  for (const path of ["mp5-spec/mp5.spec", "mp5-spec/steps/draw.spec"]) {
    assert.equal(files.get(path), readFileSync(join(ROOT, "programs", path), "utf8"));
  }
  assert(files.has("mp5-spec/hanoi.a"));
}

pageTest("a dropped folder is a project, and a dropped file joins it", dropFolderAndFile);

pageTest("so too when the page is served, where a folder is read in another way", async (page) => {
  const server = createServer((_, response) => {
    response.setHeader("Content-Type", "text/html");
    response.end(readFileSync(new URL(PAGE_URL)));
  });
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  await page.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}/hawk.html`);
  await editor(page).waitFor();
  server.close();
  await dropFolderAndFile(page);
});
