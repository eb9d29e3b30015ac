// Using the editor, for any test of the page.
//
//     await replaceSource(page, "        END\n");
//     await toggleBreakpoint(page, 12);
import type { Locator, Page } from "playwright-core";
import { untilDrawn } from "./browser";

/** With a path, it matches only while that file is shown. */
export function editor(page: Page, path?: string): Locator {
  const name = path === undefined ? /^Source of / : `Source of ${path}`;
  return page.getByRole("textbox", { name, exact: true });
}

/** The editor draws only the lines that are in view, so the whole text is got by copying it. */
export async function shownSource(page: Page): Promise<string> {
  await editor(page).press("ControlOrMeta+a");
  const text = await editor(page).evaluate((content) => {
    const clipboardData = new DataTransfer();
    content.dispatchEvent(new ClipboardEvent("copy", { clipboardData, bubbles: true }));
    return clipboardData.getData("text/plain");
  });
  await page.keyboard.press("ControlOrMeta+Home");
  await untilDrawn(page);
  return text;
}

/** As if by pasting.  The cursor is left at the end. */
export async function replaceSource(page: Page, text: string): Promise<void> {
  await editor(page).press("ControlOrMeta+a");
  await editor(page).evaluate((content, pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", pasted);
    content.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, text);
  await untilDrawn(page);
}

/** The column counts from 0. */
export async function moveCursor(page: Page, line: number, column = 0): Promise<void> {
  await editor(page).press("ControlOrMeta+Alt+g");
  const field = page.getByRole("textbox", { name: "Go to line" });
  await field.fill(`${line}:${column}`);
  await field.press("Enter");
  await untilDrawn(page);
}

export async function toggleBreakpoint(page: Page, line: number): Promise<void> {
  await moveCursor(page, line);
  await editor(page).press("F9");
}

/** The strip's counts, such as "1 error 2 hints". */
export function problemCounts(page: Page): Locator {
  return page.getByRole("button", { name: /^Problems:/ });
}

/** The numbers of the lines in view that have a breakpoint, as in "3 17". */
export function breakpointLines(page: Page): Promise<string> {
  return page.evaluate(() => {
    const topOf = (element: Element): number => element.getBoundingClientRect().top;
    const tops = [...document.querySelectorAll(".breakpoint")].map(topOf);
    return [...document.querySelectorAll<HTMLElement>(".cm-lineNumbers .cm-gutterElement")]
      .filter((number) => number.offsetHeight > 0 && tops.includes(topOf(number)))
      .map((number) => number.textContent)
      .join(" ");
  });
}
