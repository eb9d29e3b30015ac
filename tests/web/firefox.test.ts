// The page from its file in Firefox, which Playwright cannot drive.
import assert from "node:assert/strict";
import { test } from "node:test";
import { launch, type Page } from "puppeteer-core";
import { PATIENCE_MS, untilMatch } from "../editors/support";
import { findCommand, PAGE_URL } from "./browser";

function see(page: Page, selector: string, wanted: RegExp): Promise<string> {
  const look = (): Promise<string> =>
    page.$$eval(selector, (all) => all.map((each) => each.textContent).join("\n"));
  return untilMatch(look, wanted);
}

function press(page: Page, name: string): Promise<void> {
  return page.locator(`button::-p-text(${name})`).setTimeout(PATIENCE_MS).click();
}

test("in Firefox it runs, goes backwards, finds an error and keeps an edit", async (context) => {
  const browser = await launch({
    browser: "firefox",
    executablePath: findCommand("firefox-esr"),
    timeout: PATIENCE_MS,
    defaultViewport: { width: 1280, height: 700 },
    // Puppeteer would turn this off, and users have it on.
    extraPrefsFirefox: { "security.fileuri.strict_origin_policy": true },
  });
  context.after(() => browser.close());

  const page = await browser.newPage();
  const faults: unknown[] = [];
  page.on("pageerror", (error) => faults.push(error));
  page.setDefaultTimeout(PATIENCE_MS);
  await page.goto(PAGE_URL);

  await press(page, "Run");
  await see(page, ".run-state", /Finished/);
  await see(page, "[aria-label=Display]", /Hello, world!/);

  await page.focus("[aria-label=Timeline]");
  await page.keyboard.press("Home");
  await see(page, ".step-count", /^Step 0 of/);
  await see(page, "[aria-label=Display]", /^(?!.*Hello)/s);

  await press(page, "hello.a");
  await page.focus(".cm-content");
  await page.keyboard.type("        JUMPZ R1\n");
  await see(page, ".source-side", /1 error/);
  await page.reload();
  await see(page, ".cm-content", /JUMPZ R1/);
  assert.deepEqual(faults, []);
});
