// Putting a project in the page, as a user would.
import { readFileSync } from "node:fs";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import type { Locator, Page } from "playwright-core";
import { untilMatch } from "../editors/support";
import { see } from "./browser";

/** The name is one in the chooser: "hanoi", "Life", "Chess", "Battleships", "GCD" and so on. */
export async function openExample(page: Page, name: string): Promise<void> {
  const start = new RegExp(`^${name.replace(/\.a$/, "")}\\b`, "i");
  await page.getByRole("button", { name: "Examples" }).click();
  await page.getByRole("dialog").getByRole("button", { name: start }).click();
  await see(page.locator("#project-name"), start);
}

export type Contents = Record<string, string | Uint8Array>;

export function zipOf(files: Contents): Uint8Array {
  const entries = Object.entries(files).map(([path, contents]) => [
    path,
    typeof contents === "string" ? strToU8(contents) : contents,
  ]);
  return zipSync(Object.fromEntries(entries));
}

/** Gives the files to one of the page's two file inputs, and does not wait. */
export function chooseFiles(page: Page, purpose: "open" | "add", files: Contents): Promise<void> {
  const chosen = Object.entries(files).map(([name, contents]) => ({
    name,
    mimeType: "application/octet-stream",
    buffer: Buffer.from(contents),
  }));
  return page.locator(`#files-to-${purpose}`).setInputFiles(chosen);
}

let projectCount = 0;

/** Opens a new project of just these files.  It shows main.a, or else the first source by name. */
export async function openFiles(page: Page, files: Contents): Promise<void> {
  const name = `files-${++projectCount}`;
  const inFolder = Object.entries(files).map(([path, contents]) => [`${name}/${path}`, contents]);
  await chooseFiles(page, "open", { [`${name}.zip`]: zipOf(Object.fromEntries(inFolder)) });
  await see(page.locator("#project-name"), new RegExp(`^${name}$`));
}

/** Any file of the project, even one in a folder. */
export async function showFile(page: Page, path: string): Promise<void> {
  await page.getByRole("button", { name: "Files", exact: true }).click();
  await page.getByRole("dialog").getByRole("button", { name: path, exact: true }).click();
  await page.getByRole("tab", { name: path, exact: true, selected: true }).waitFor();
}

export function button(page: Page, name: string | RegExp): Locator {
  return page.getByRole("button", { name, exact: true });
}

export async function untilSaved(page: Page): Promise<void> {
  await page.locator(".save-state [aria-busy=false]", { hasText: "Saved" }).waitFor();
}

/** Those that have not been deleted, in order of name. */
export async function projectNames(page: Page): Promise<string[]> {
  await button(page, /^Projects/).click();
  const list = page.getByRole("list", { name: "Projects", exact: true });
  await list.waitFor();
  const names = await list.locator(".item-name").allInnerTexts();
  await page.keyboard.press("Escape");
  return names.sort();
}

export async function switchProject(page: Page, name: string): Promise<void> {
  await button(page, /^Projects/).click();
  await page.getByRole("dialog").getByText(name, { exact: true }).click();
  await button(page, `Projects: ${name}`).waitFor();
}

export async function shareLink(page: Page, withMoment = false): Promise<string> {
  await button(page, "Share").click();
  if (withMoment) {
    await page.getByRole("checkbox", { name: "Open at this moment" }).check();
  }
  const link = await untilMatch(
    () => page.getByRole("textbox", { name: "Link" }).inputValue(),
    /#/,
  );
  await page.keyboard.press("Escape");
  return link;
}

export function notices(page: Page): Locator {
  return page.getByRole("region", { name: "Notices" }).getByRole("alert");
}

export function fileTabs(page: Page): Locator {
  return page.getByRole("tablist", { name: "Files" }).getByRole("tab");
}

/** Answers the dialog that asks for a name or a link. */
export async function giveName(page: Page, name: string, label = "Name"): Promise<void> {
  const field = page.getByRole("textbox", { name: label, exact: true });
  await field.fill(name);
  await field.press("Enter");
}

export async function downloadBy(control: Locator): Promise<Buffer> {
  const [download] = await Promise.all([control.page().waitForEvent("download"), control.click()]);
  return readFileSync(await download.path());
}

export function unzipped(zip: Uint8Array): Map<string, string> {
  return new Map(Object.entries(unzipSync(zip)).map(([path, bytes]) => [path, strFromU8(bytes)]));
}

/** The open project's, by their paths in its zip. */
export async function exportedFiles(page: Page): Promise<Map<string, string>> {
  await button(page, "Files").click();
  const zip = await downloadBy(button(page, "Download as a zip"));
  await page.keyboard.press("Escape");
  return unzipped(zip);
}
