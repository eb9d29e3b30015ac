// `make bench-web`: times the page in Chromium, and prints the table of docs/performance.md.
//
// Each time is taken inside the page, from the user's action until the page shows its result.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Browser, Page } from "playwright-core";
import { BUILD, PATIENCE_MS, ROOT, scratchFolder, writeFile } from "../editors/support";
import { launchChromium, openTab, PAGE_URL, see } from "./browser";
import { replaceSource } from "./editing";
import { openFiles } from "./projects";
import { presentStep, press, programOf, runState } from "./running";
import { openMemoryView } from "./viewing";

const TRIES = 3;
const SEEKS = 40;
const ROUNDS = { alu: 50_000, sieve: 2600, calls: 2000 };
const STOP = "button[aria-label=Stop]";

interface Action {
  /** A button to press, or a slider to give the `value`. */
  selector: string;
  value?: number;
  /** It is over when the text of this element starts so. */
  watched: string;
  start: string;
}

function millisecondsFor(page: Page, action: Action): Promise<number> {
  return page.evaluate(async ({ selector, value, watched, start }) => {
    const control = document.querySelector(selector) as HTMLInputElement;
    const begun = performance.now();
    if (value === undefined) {
      control.click();
    } else {
      control.valueAsNumber = value;
      control.dispatchEvent(new Event("input", { bubbles: true }));
    }

    await new Promise((resolve) => {
      const observer = new MutationObserver(() => {
        if (document.querySelector(watched)?.textContent?.startsWith(start)) {
          observer.disconnect();
          resolve(undefined);
        }
      });
      observer.observe(document.body, { subtree: true, childList: true, characterData: true });
    });
    return performance.now() - begun;
  }, action);
}

function medianAndWorst(times: number[]): string {
  const sorted = times.toSorted((one, other) => one - other);
  const median = sorted[sorted.length >> 1] ?? 0;
  return `${median.toFixed(0)} ms; at worst ${Math.max(...times).toFixed(0)} ms`;
}

async function setChecks(page: Page, isChecked: boolean): Promise<void> {
  await press(page, "Settings");
  await page.getByRole("checkbox", { name: /Check for mistakes/ }).setChecked(isChecked);
  await page.keyboard.press("Escape");
}

/** From the start of opening the file until the first program has been built, run and shown. */
async function timeOpening(browser: Browser): Promise<number> {
  const page = await browser.newPage();
  await page.addInitScript(() => {
    let hasPressed = false;
    new MutationObserver((_, observer) => {
      const run = document.querySelector<HTMLElement>(".run-bar button.primary");
      if (run && !hasPressed) {
        hasPressed = true;
        run.click();
      }
      if (document.querySelector(".run-state")?.textContent === "Finished") {
        document.title = `took ${performance.now()}`;
        observer.disconnect();
      }
    }).observe(document, { subtree: true, childList: true, characterData: true });
  });

  await page.goto(PAGE_URL);
  await page.waitForFunction(() => document.title.startsWith("took "), null, { polling: 500 });
  const time = Number((await page.title()).split(" ")[1]);
  await page.close();
  return time;
}

function workloadFiles(name: string, rounds: number): Record<string, string> {
  const read = (file: string): string => readFileSync(join(ROOT, "tests/bench", file), "utf8");
  return {
    "main.a": `ROUNDS = ${rounds}\n${read(`${name}.a`)}`,
    "workload.inc": read("workload.inc"),
  };
}

function nativeSteps(files: Record<string, string>): number {
  const folder = scratchFolder();
  for (const [path, text] of Object.entries(files)) {
    writeFile(join(folder, path), text);
  }
  const command = [join(BUILD, "bin/hawk"), ["run", "--registers", folder]] as const;
  return Number(execFileSync(...command, { encoding: "utf8" }).match(/^steps=(\d+)/m)?.[1]);
}

/** In millions of instructions a second.  The run is left at its end. */
async function timeRun(
  page: Page,
  files: Record<string, string>,
  checks: boolean,
): Promise<string> {
  await openFiles(page, files);
  await setChecks(page, checks);

  const run = { selector: ".run-bar button.primary", watched: ".run-state", start: "Finished" };
  let best = Number.POSITIVE_INFINITY;
  for (let each = 0; each < TRIES; each++) {
    await page.locator(STOP).evaluate((button: HTMLElement) => button.click());
    await see(runState(page), /^(?!Finished)/);
    best = Math.min(best, await millisecondsFor(page, run));
  }

  const steps = await presentStep(page);
  assert.equal(steps, nativeSteps(files));
  return (steps / best / 1000).toFixed(0);
}

async function timeSeeks(page: Page): Promise<string> {
  const last = await presentStep(page);
  const times = [];
  for (let each = 1; each <= SEEKS; each++) {
    const value = Math.floor(((each * 0.618) % 1) * last);
    const start = `Step ${value.toLocaleString("en")} `;
    const selector = "[aria-label=Timeline]";
    times.push(await millisecondsFor(page, { selector, value, watched: ".step-count", start }));
  }
  return `| A move of the timeline, after ${(last / 1e6).toFixed(0)} million steps | ${medianAndWorst(times)} |`;
}

/** A key or a click waits at most as long as the longest task of the page's thread. */
async function longestWaitIn(page: Page, action: () => Promise<unknown>): Promise<number> {
  const watch = await page.evaluateHandle(() => {
    const state = { longest: 0, last: performance.now() };
    const timer = setInterval(() => {
      state.longest = Math.max(state.longest, performance.now() - state.last);
      state.last = performance.now();
    });
    return { state, timer };
  });

  await action();
  await page.waitForTimeout(1500);
  return watch.evaluate(({ state, timer }) => {
    clearInterval(timer);
    return state.longest;
  });
}

async function timeLargeSource(page: Page): Promise<string> {
  await openFiles(page, { "main.a": "" });
  const text = " W 1 ; one of very many words, in a source of a megabyte\n".repeat(17_500);
  const paste = await longestWaitIn(page, () => replaceSource(page, text));
  const format = await longestWaitIn(page, async () => {
    await page.keyboard.press("Shift+Alt+F");
    await see(page.locator("#announcement"), /Formatted/);
  });
  return `| In pasting 1 MB, and in formatting it: the longest wait | ${paste.toFixed(0)} ms, and ${format.toFixed(0)} ms |`;
}

async function timeWords(page: Page): Promise<string> {
  await openFiles(page, { "main.a": programOf([]) });
  await press(page, "Step into");
  await see(runState(page), /Paused/);
  const wait = await longestWaitIn(page, () => openMemoryView(page, "Words"));
  return `| In opening the words of memory: the longest wait | ${wait.toFixed(0)} ms |`;
}

async function timeStop(page: Page, what: string, source: string): Promise<string> {
  await openFiles(page, { "main.a": source });
  await page.getByRole("tab", { name: "In and out" }).click();
  await press(page, "Run");
  const longestWait = await longestWaitIn(page, async () => {});

  const stop = await millisecondsFor(page, {
    selector: STOP,
    watched: ".step-count",
    start: "Time",
  });
  return `| In ${what}: the longest wait for the page, and Stop | ${longestWait.toFixed(0)} ms, and ${stop.toFixed(0)} ms |`;
}

async function main(): Promise<void> {
  const browser = await launchChromium();
  console.log(`| In Chromium ${browser.version().split(".")[0]} | Result |\n|---|---|`);
  const openings = [];
  for (let each = 0; each < 5; each++) {
    openings.push(await timeOpening(browser));
  }
  console.log(`| From opening the file to the first program's end | ${medianAndWorst(openings)} |`);

  const context = await browser.newContext({ viewport: { width: 1280, height: 800 } });
  context.setDefaultTimeout(PATIENCE_MS);
  const page = await openTab(context);
  for (const [name, rounds] of Object.entries(ROUNDS)) {
    const plain = await timeRun(page, workloadFiles(name, rounds), false);
    const checked = await timeRun(page, workloadFiles(name, rounds / 10), true);
    console.log(
      `| ${name}, in million instructions a second | ${plain}; with the checks, ${checked} |`,
    );
  }

  await timeRun(page, workloadFiles("sieve", 650), true);
  console.log(await timeSeeks(page));

  const flood = ["AGAIN: LIS R3,'x'", "LIL R1,WRITEBYTE", "JSRS R1,R1", "ADDSI R8,1", "BR AGAIN"];
  const bomb = readFileSync(join(ROOT, "tests/commands/class/macro_bomb.a"), "utf8");
  console.log(
    await timeStop(page, "an endless loop", programOf(["AGAIN: ADDSI R3,1", "BR AGAIN"])),
  );
  console.log(await timeStop(page, "a flood of output", programOf(flood)));
  console.log(await timeStop(page, "a macro bomb", bomb));
  console.log(await timeWords(page));
  console.log(await timeLargeSource(page));
  await browser.close();
}

void main();
