// Putting a project in the page, as a user would.
import { strToU8, zipSync } from "fflate";
import type { Page } from "playwright-core";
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
