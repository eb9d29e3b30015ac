// Using the Stack, Memory and Commands tabs, and a program that gives each something to show.
import type { Locator, Page } from "playwright-core";
import { see } from "./browser";

export const SAMPLE = `        USE     "hawk.h"
        USE     "stdio.h"
        USE     "stdlib.h"
        INT     MAIN
        COMMON  TOTAL,4
        COMMON  TABLE,400
RETAD   =       0
N       =       4
ARSIZE  =       8
MAIN:   STORE   R1,R2,RETAD
        ADDSI   R2,ARSIZE
        LIL     R3,3000
        JSR     R1,SUM
        LIL     R4,TOTAL
        STORES  R3,R4           ; the total
        LIS     R8,20
        LIS     R8,20           ; the same again
MORE:   LIS     R3,8
        LIL     R1,MALLOC
        JSRS    R1,R1           ; the allocation
        ADDSI   R8,-1           ; the count
        BGT     MORE
READY:  LIL     R1,GETCHAR
        JSRS    R1,R1
SPIN:   ADDSI   R8,1
        BR      SPIN
SUM:    STORE   R1,R2,RETAD
        STORE   R3,R2,N
        ADDSI   R3,-1
        BEQ     BOTTOM
        ADDSI   R2,ARSIZE
        JSR     R1,SUM
        ADDSI   R2,-ARSIZE
BOTTOM: LOAD    R4,R2,N
        ADD     R3,R3,R4
        LOAD    PC,R2,RETAD
        ALIGN   4
MARKUP: ASCII   "<b>bold</b>",0
        END
`;

/** As the page names the line of the sample that has that text. */
export function sampleLine(text: string): string {
  return `main.a:${SAMPLE.split("\n").findIndex((line) => line.includes(text)) + 1}`;
}

export function openView(page: Page, name: string): Promise<void> {
  return page.getByRole("tablist", { name: "Views" }).getByRole("tab", { name }).click();
}

export async function openMemoryView(page: Page, name: string): Promise<void> {
  await openView(page, "Memory");
  await page.getByRole("radio", { name }).check();
}

export function shownView(page: Page): Locator {
  return page.getByRole("region", { name: "Machine" }).getByRole("tabpanel");
}

export function commandBox(page: Page): Locator {
  return page.getByRole("textbox", { name: "Command", exact: true });
}

/** Types each line, and then waits until the log ends with what is wanted. */
export async function command(page: Page, lines: string[], wanted: RegExp): Promise<void> {
  await openView(page, "Commands");
  for (const line of lines) {
    await commandBox(page).fill(line);
    await commandBox(page).press("Enter");
  }
  await see(page.getByRole("log"), new RegExp(`(?:${wanted.source})[^\\n]*\\s*$`, "s"));
}

/** The name of what has the focus, as a screen reader would give it. */
export function focusedName(page: Page): Promise<string> {
  return page.evaluate(() => {
    const element = document.activeElement;
    return element?.getAttribute("aria-label") ?? element?.textContent ?? "";
  });
}
