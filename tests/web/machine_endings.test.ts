// A run that a mistake has ended must not pass for one that finished.
import assert from "node:assert/strict";
import { pageTest, see } from "./browser";
import { openFiles } from "./projects";
import { dragTo, presentStep, press, programOf, runState } from "./running";

pageTest("a bad return to address 0 stops before the return, as a mistake", async (page) => {
  await openFiles(page, { "main.a": programOf(["ADDSI R2,8"]) });
  await press(page, "Run");
  await see(runState(page), /^Paused at a mistake$/);
  await see(page.locator(".present-line"), /LOADS PC,R2/);
  await see(page.getByRole("tabpanel", { name: "Stack" }), /MAIN/);
  const before = await presentStep(page);

  await press(page, "Continue");
  await see(runState(page), /^Ended by a mistake$/);
  assert.equal(await runState(page).getAttribute("data-state"), "failed");
  assert.equal(await presentStep(page), before + 1);

  await page.getByRole("button", { name: "Go to that moment" }).click();
  await see(page.locator(".step-count"), new RegExp(`^Step ${before} of `));
  await dragTo(page, before + 1);
  await see(runState(page), /^Ended by a mistake$/);

  await press(page, "Restart");
  await see(runState(page), /^Paused at a mistake$/);
  assert.equal(await presentStep(page), before);
});
