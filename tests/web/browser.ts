// The built page in a headless Chromium, opened from its file.
//
//     pageTest("it greets", async (page) => {
//       await page.getByRole("button", { name: "Run" }).click();
//       await see(page.getByRole("main"), /Hello/);
//     });
//
// Each test has empty storage.  It fails if the page throws, logs an error or asks for any address.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import axe from "axe-core";
import {
  type Browser,
  type BrowserContext,
  type BrowserContextOptions,
  chromium,
  type Locator,
  type Page,
} from "playwright-core";
import { BUILD, PATIENCE_MS, untilMatch } from "../editors/support";
import { addPageLag, TEST_LAG_MS } from "./lag";

export const PAGE_URL = pathToFileURL(join(BUILD, "web/hawk.html")).href;

export function findCommand(name: string): string {
  return execFileSync("sh", ["-c", `command -v ${name}`], { encoding: "utf8" }).trim();
}

export function launchChromium(): Promise<Browser> {
  return chromium.launch({ executablePath: findCommand("chromium"), slowMo: TEST_LAG_MS });
}

let launching: Promise<Browser> | undefined;

/** Opens the page in one more tab, and waits until it is drawn. */
export async function openTab(context: BrowserContext, url = PAGE_URL): Promise<Page> {
  const page = await context.newPage();
  await page.goto(url);
  await page.getByRole("main").waitFor();
  return page;
}

/** Of each tab, as a failed test has left it. */
async function keepPictures(context: BrowserContext, name: string): Promise<void> {
  for (const [index, page] of context.pages().entries()) {
    const path = join(BUILD, "web-failures", `${name.replace(/\W+/g, "-")}-${index + 1}.png`);
    await page.screenshot({ path, timeout: 10_000 }).catch(() => {});
  }
}

export interface Visit extends BrowserContextOptions {
  /** Runs in each tab before the page's own script. */
  before?: () => void;
}

export function pageTest(
  name: string,
  body: (page: Page) => Promise<void>,
  visit: Visit = {},
): void {
  if (!launching) {
    const launched = launchChromium();
    launching = launched;
    after(async () => (await launched).close());
  }

  test(name, async () => {
    const browser = await launching;
    assert(browser);
    const { before, ...options } = visit;
    const context = await browser.newContext({
      viewport: { width: 1280, height: 800 },
      ...options,
    });
    context.setDefaultTimeout(PATIENCE_MS);
    await addPageLag(context);
    if (before) {
      await context.addInitScript(before);
    }

    const faults: string[] = [];
    context.on("weberror", (error) => faults.push(String(error.error().stack)));
    context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    context.on("request", (request) => {
      if (!/^(blob|data):/.test(request.url()) && !request.isNavigationRequest()) {
        faults.push(`it asked for ${request.url()}`);
      }
    });

    try {
      await body(await openTab(context));
    } catch (error) {
      await keepPictures(context, name);
      throw error;
    } finally {
      await context.close();
      assert.deepEqual(faults, []);
    }
  });
}

/** Waits until the text matches, and gives it. */
export function see(locator: Locator, wanted: RegExp): Promise<string> {
  return untilMatch(async () => (await locator.allInnerTexts()).join("\n"), wanted);
}

/**
 * At the next frame the editor scrolls to its cursor and places its boxes, and the display is scaled.
 * What that frame has moved may ask for one more.
 */
export async function untilDrawn(page: Page): Promise<void> {
  await page.evaluate(async () => {
    await new Promise(requestAnimationFrame);
    await new Promise(requestAnimationFrame);
  });
}

/** In both themes. */
export async function assertAccessible(page: Page): Promise<void> {
  await untilDrawn(page);
  await page.evaluate(axe.source);
  for (const colorScheme of ["dark", "light"] as const) {
    await page.emulateMedia({ colorScheme });
    const results: axe.AxeResults = await page.evaluate("axe.run({ iframes: false })");
    const violations = results.violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${colorScheme}, ${id}: ${node.html}\n${node.failureSummary}`),
    );
    assert.deepEqual(violations, []);
  }
}
