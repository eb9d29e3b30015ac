import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { assertAccessible, pageTest, see } from "./browser";
import { replaceSource, shownSource } from "./editing";
import { type Contents, openExample, openFiles } from "./projects";
import { presentStep, press, runState } from "./running";

async function runTests(page: Page, wanted: RegExp): Promise<string> {
  await page.getByRole("tab", { name: "Tests" }).click();
  await page.getByRole("button", { name: "Run the tests" }).click();
  return see(page.getByRole("tabpanel", { name: "Tests" }), wanted);
}

pageTest("a failed case says why, and opens in the debugger", async (page) => {
  await openExample(page, "GCD");
  await runTests(page, /20 of 20 points/);

  await replaceSource(page, (await shownSource(page)).replace("MOVE    R3,R4", "MOVESL  R3,R4,1"));
  await see(page.getByRole("tabpanel", { name: "Tests" }), /files have changed/);
  await runTests(page, /0 of 20 points.*handout's example.*failed.*gcd\.spec:\d+/s);
  const hidden = page.getByRole("listitem").filter({ hasText: "twenty other pairs" });
  assert.match(await hidden.innerText(), /^twenty other pairs \(hidden\)\s+failed\s+0\/8$/);
  await assertAccessible(page);

  await page.getByRole("button", { name: "Open in the debugger" }).first().click();
  await page.getByRole("tab", { name: "Stack", selected: true }).waitFor();
  assert((await presentStep(page)) > 0);

  await see(page.locator("#announcement"), /Line 23 of gcd\.a/);
  await page.getByRole("button", { name: "R3 00000018" }).waitFor();
  const messages = page.getByRole("region", { name: "About this run" });
  await messages.getByText("the failed case “the handout's example”").click();
  await see(messages, /should be 6/);
  await assertAccessible(page);

  await press(page, "Restart");
  await see(messages, /^This exercise has no main program/);
});

pageTest("an exercise with no MAIN is run by its tests, and is no error", async (page) => {
  const messages = page.getByRole("region", { name: "About this run" });
  await openExample(page, "GCD");
  await press(page, "Run");
  await see(messages, /^This exercise has no main program, so it is run by its tests/);
  await see(runState(page), /^Not running$/);
  assert.equal(await messages.locator(".bad").count(), 0);
  await assertAccessible(page);
  await page.getByRole("button", { name: "Run its tests" }).click();
  await see(page.getByRole("tabpanel", { name: "Tests" }), /20 of 20 points/);
});

pageTest("a MAIN that is not exported, or is missing with no spec, is an error", async (page) => {
  const routine = ' USE "hawk.h"\n INT ONE\nONE: JUMPS R1\n';
  const spec = 'case "runs"\ncontinue\n';
  const projects: Contents[] = [
    { "a.a": `${routine}MAIN: JUMPS R1\n`, "a.spec": spec },
    { "a.a": routine },
  ];
  for (const files of projects) {
    await openFiles(page, files);
    await see(runState(page), /^Not running$/);
    await press(page, "Run");
    await see(page.getByRole("region", { name: "About this run" }), /has an error.*MAIN/s);
  }
});

pageTest("Life earns its full marks", async (page) => {
  await openExample(page, "Life");
  await runTests(page, /100 of 100 points/);
});

pageTest("a faulty spec is refused, and one that is very long can be stopped", async (page) => {
  const program = 'USE "hawk.h"\nINT MAIN\nMAIN: ADDSI R3,1\nBR MAIN\n';
  await openFiles(page, { "main.a": program, "a.spec": 'case "<b>x</b>"\nlimit ten\n' });
  await runTests(page, /a\.spec:2 expected a number of steps/);
  await page.getByRole("button", { name: "a.spec:2" }).click();

  await replaceSource(page, 'case "<b>x</b>"\nlimit 1000G\ncontinue\n');
  await runTests(page, /Finished 0 of 1 cases.*<b>x<\/b>/s);
  await page.getByRole("button", { name: "Stop the tests" }).click();
  await see(page.getByRole("tabpanel", { name: "Tests" }), /Stopped after 0 of 1/);
});

pageTest("the profile counts each routine, and shades the source until an edit", async (page) => {
  await openExample(page, "hanoi");
  await press(page, "Run");
  await see(page.getByRole("region", { name: "Running" }), /Finished/);
  await page.getByRole("tab", { name: "Profile" }).click();
  await page.getByRole("button", { name: "Profile this run" }).click();
  await see(page.getByRole("table"), /HANOI\s+\d+\s+[\d,]+\s+[\d.]+%/);
  await page.locator(".costly-line").first().waitFor();
  await assertAccessible(page);

  await replaceSource(page, "; gone\n");
  await page.getByRole("table").waitFor({ state: "detached" });
});
