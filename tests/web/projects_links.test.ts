// Sharing.  The files in kept/ are never edited: what they hold must open for ever.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { deflateSync, inflateSync } from "node:zlib";
import type { Page } from "playwright-core";
import { PATIENCE_MS, ROOT } from "../editors/support";
import { assertAccessible, openTab, PAGE_URL, pageTest, see } from "./browser";
import { editor, replaceSource, toggleBreakpoint } from "./editing";
import {
  button,
  fileTabs,
  giveName,
  notices,
  openExample,
  projectNames,
  shareLink,
  switchProject,
  untilSaved,
} from "./projects";
import { runState } from "./running";

const KEPT = readFileSync(join(ROOT, "tests/web/kept/link_v1.txt"), "utf8").trim();

function contentsOf(link: string): Record<string, unknown> {
  return JSON.parse(inflateSync(Buffer.from(link.split("#v1.")[1] ?? "", "base64url")).toString());
}

function fragmentWith(changes: object): string {
  const json = JSON.stringify({ ...contentsOf(KEPT), moment: undefined, ...changes });
  return `#v1.${deflateSync(json).toString("base64url")}`;
}

async function visit(page: Page, fragment: string): Promise<void> {
  await page.evaluate((hash) => location.assign(hash), fragment);
}

const display = (page: Page): ReturnType<Page["locator"]> => page.locator(".screen-text");

pageTest("a link opens at the very moment, in another's browser", async (page) => {
  await openExample(page, "interrupt");
  await button(page, "Run").click();
  await page.getByRole("textbox", { name: "Display" }).pressSequentially("stuck.");
  await see(runState(page), /Finished/);
  await see(display(page), /stuck/);
  await toggleBreakpoint(page, 20);
  const link = await shareLink(page, true);
  const step = await page.getByRole("slider", { name: "Timeline" }).inputValue();
  assert.equal(contentsOf(await shareLink(page)).moment, undefined);

  const elsewhere = await page.context().browser()?.newContext();
  assert(elsewhere);
  elsewhere.setDefaultTimeout(PATIENCE_MS);
  const assistant = await openTab(elsewhere, link);
  await see(
    assistant.locator(".step-count"),
    new RegExp(`^Step ${Number(step).toLocaleString("en")}$`),
  );
  await see(display(assistant), /stuck/);
  const again = contentsOf(await shareLink(assistant, true));
  assert.deepEqual({ ...again, shownPath: "" }, { ...contentsOf(link), shownPath: "" });
  assert.deepEqual(again.breakpoints, [["interrupt.a", 20]]);
  await elsewhere.close();
});

pageTest(
  "an exercise's link replaces nothing, and opening it again loses nothing",
  async (page) => {
    await openExample(page, "GCD");
    await replaceSource(page, "; a skeleton");
    await button(page, "Share").click();
    await see(page.getByRole("dialog"), /read the spec, and its hidden cases.*works only where/s);
    await assertAccessible(page);
    await page.keyboard.press("Escape");
    const link = await shareLink(page);
    await replaceSource(page, "; my own work");

    await page.goto(link);
    await button(page, "Projects: GCD 2").waitFor();
    await see(fileTabs(page), /^gcd\.a\ngcd\.spec$/);
    await replaceSource(page, "; my answer");
    await page.reload();
    await see(editor(page), /^; my answer$/);
    await untilSaved(page);

    const second = await openTab(page.context(), link);
    await see(editor(second), /^; my answer$/);
    await button(second, "Open the original").click();
    await see(editor(second), /^; a skeleton$/);

    await button(second, /^Projects/).click();
    await button(second, "Open a link…").click();
    await giveName(second, `<file:///C:/hawk.html#${link.split("#")[1]}>.`, "Link");
    await button(second, "Open the original").click();
    assert.deepEqual(await projectNames(second), ["GCD", "GCD 2", "GCD 3", "hello"]);
    await switchProject(second, "GCD");
    await see(editor(second), /^; my own work$/);
  },
);

pageTest("version 1 opens, and a bad link is refused with the cause", async (page) => {
  const settings = contentsOf(KEPT).settings as object;
  const changed = KEPT.at(-3) === "A" ? "B" : "A";
  for (const [fragment, cause] of [
    [KEPT.slice(0, -4), /cut short/],
    [KEPT.replace("#v1", "#v2"), /newer version/],
    [`${KEPT.slice(0, -3)}${changed}${KEPT.slice(-2)}`, /cut short or damaged/],
    [fragmentWith({ files: [["big.a", " ".repeat(20_000_000)]] }), /more than 2 MB/],
    [fragmentWith({ files: [["../up.a", ""]] }), /out of the project/],
    [fragmentWith({ files: [["<img src=x>.a", ""]] }), /“<img src=x>\.a”/],
    [fragmentWith({ files: { "a.a": "" } }), /field “files”/],
    [fragmentWith({ name: 5 }), /field “name”/],
    [fragmentWith({ settings: { ...settings, rows: -1 } }), /field “settings”/],
    [fragmentWith({ breakpoints: [["a.a", 0.5]] }), /field “breakpoints”/],
  ] as const) {
    await visit(page, fragment);
    await see(notices(page), cause);
    await button(page, "Dismiss").click();
  }
  assert.deepEqual(await projectNames(page), ["hello"]);

  await visit(page, KEPT);
  await button(page, "Projects: interrupt").waitFor();
  await see(display(page), /kept/);
  await see(page.locator(".step-count"), /^Step [\d,]+$/);
});

pageTest("a link's text stays text, and its run has an end", async (page) => {
  const name = "<img src=x onerror=alert(1)>";
  const loop = `        USE "hawk.h"\n        INT MAIN\nMAIN:   ADDSI R3,1\n        BR MAIN ; ${name}\n`;
  const files = [
    ["loop.a", loop],
    ["__proto__", name],
    ["constructor/&lt;b&gt;", name],
  ];
  const link = (step: number): string =>
    fragmentWith({
      name,
      files,
      shownPath: "<hawk>/stdio.h",
      moment: { path: "loop.a", step, keys: [], fingerprint: 0 },
    });

  await page.goto(PAGE_URL + link(1e15));
  await see(notices(page), /Nothing was run/);
  await see(fileTabs(page), /^loop\.a\n__proto__\nstdio\.h\s+built in, read-only$/);
  await button(page, "Files").click();
  await see(page.getByRole("dialog"), /Files of <img src=x.*constructor\/&lt;b&gt;/s);
  await page.keyboard.press("Escape");

  await visit(page, link(5000));
  await see(notices(page), /not the moment that the link was made at/);
  await see(page.locator(".step-count"), /^Step 5,000$/);
  assert.deepEqual(await projectNames(page), [name, "hello"]);
  assert.equal(await page.locator("img[src=x]").count(), 0);
});
