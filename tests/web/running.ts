// Running a program, for any test of the page.
//
//     await press(page, "Run");
//     await see(runState(page), /Finished/);
import type { Locator, Page } from "playwright-core";
import { see } from "./browser";

/** A button of the run bar. */
export function press(page: Page, name: string): Promise<void> {
  const bar = page.getByRole("region", { name: "Running" });
  return bar.getByRole("button", { name, exact: true }).click();
}

export function runState(page: Page): Locator {
  return page.locator(".run-state");
}

export function display(page: Page): Locator {
  return page.getByRole("textbox", { name: "Display" });
}

export function timeline(page: Page): Locator {
  return page.getByRole("slider", { name: "Timeline" });
}

export async function presentStep(page: Page): Promise<number> {
  const words = await see(page.locator(".step-count"), /^Step /);
  return Number(words.split(" ")[1]?.replaceAll(",", ""));
}

export async function dragTo(page: Page, step: number): Promise<void> {
  await timeline(page).fill(String(step));
  await see(page.locator(".step-count"), new RegExp(`^Step ${step.toLocaleString("en")}( |$)`));
}

/** A program whose MAIN has these lines, from line 8 on.  `rest` follows its return. */
export function programOf(lines: string[], rest: string[] = []): string {
  const start = ['USE "hawk.h"', 'USE "stdio.h"', 'USE "stream.h"', "INT MAIN", "MAIN:"];
  const body = ["STORES R1,R2", "ADDSI R2,4", ...lines, "ADDSI R2,-4", "LOADS PC,R2"];
  const indented = (line: string): string => (/^\w+:/.test(line) ? line : `        ${line}`);
  return `${[...start, ...body, ...rest, "END"].map(indented).join("\n")}\n`;
}
