import assert from "node:assert/strict";
import { pageTest } from "./browser";
import { replaceSource, shownSource, toggleBreakpoint } from "./editing";

pageTest("text is typed, and a breakpoint is set", async (page) => {
  await replaceSource(page, "A\nB\nC");
  await page.keyboard.press("Tab");
  await toggleBreakpoint(page, 2);
  await page.locator(".breakpoint").waitFor();
  assert.equal(await shownSource(page), "A\nB\nC       ");
});
