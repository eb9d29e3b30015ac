import assert from "node:assert/strict";
import { untilMatch } from "../editors/support";
import { assertAccessible, pageTest, see } from "./browser";
import { openFiles } from "./projects";
import { command, commandBox, focusedName, openView, SAMPLE, shownView } from "./viewing";
import { workerNamed } from "./workers";

pageTest("commands have history and completion, and say what cannot be done", async (page) => {
  await openFiles(page, { "main.a": "        NONSENSE\n" });
  await command(page, ["help finish"], /run until this routine returns/);
  await command(page, ["quit"], /There is nothing to quit in a page/);
  await command(page, ["step"], /could not be built\. main\.a:1:/);

  await openFiles(page, { "main.a": SAMPLE });
  await command(page, ["start", "step", ""], /LIL\s+R3,3000/);
  await command(page, ['printf "%s\\n", MARKUP'], /<b>bold<\/b>/);
  await command(page, ["repeat 2", "print 21 * 2", "end"], /42 [^\n]*\n42 /);
  await command(page, ["jump"], /error: 'jump' is not a command/);

  const box = commandBox(page);
  await box.fill("unt");
  await box.press("ArrowUp");
  assert.equal(await box.inputValue(), "jump");
  await box.press("ArrowDown");
  await box.press("Tab");
  await untilMatch(() => box.inputValue(), /^until $/);
  await box.pressSequentially("MA");
  await box.press("Tab");
  await see(shownView(page).getByRole("status"), /MAIN.*MARKUP/);
  await assertAccessible(page);
  await box.press("Tab");
  assert.equal(await focusedName(page), "Enter");

  const marks = page.locator(".cm-gutterElement.breakpoint");
  await command(page, ["break BOTTOM", "continue"], /BOTTOM: LOAD/);
  await marks.waitFor();
  await command(page, ["delete", "info breakpoints"], /[Nn]o breakpoints/);
  await marks.waitFor({ state: "detached" });

  await command(page, ["up 2"], /#2 .*JSR/);
  await openView(page, "Stack");
  await see(shownView(page).locator("[aria-current=true]"), /N\s+00000003/);
  await shownView(page)
    .getByRole("button", { name: /^MAIN waiting/ })
    .click();
  await command(page, ["frame"], /#3000 +MAIN.*JSR/);
});

pageTest("a command that runs is a job like any other", async (page) => {
  await openFiles(page, { "main.a": SAMPLE });
  await command(page, ["check off", "continue"], /> continue/);
  await openView(page, "Stack");
  await see(shownView(page), /MAIN\s+waiting at.*GETCHAR\s+in the monitor/s);

  await command(page, ["print M[TOTAL]"], /4501500 /);
  await command(page, ['type "x"'], /> type "x"/);
  await openView(page, "Stack");
  await page.getByRole("button", { name: "R3 00000078" }).waitFor();
  const counter = page.getByRole("button", { name: /^R8 / });
  const count = await counter.innerText();
  await see(counter, new RegExp(`^(?!${count.trim()})`));
  await page.getByRole("button", { name: /^Pause/ }).click();
  await command(page, [], /Interrupted.*SPIN/);

  await command(page, ["while 1", 'printf "a flood of words\\n"', "end"], /a flood of words/);
  await see(page.getByRole("log"), /^Earlier lines are no longer shown/);
  await page.getByRole("button", { name: /^Stop/ }).click();
  await command(page, [], /The run has been stopped/);
  assert((await page.getByRole("log").innerText()).length < 21_000);
});

pageTest("the end of a long output is shown, however much one turn prints", async (page) => {
  await openFiles(page, { "main.a": SAMPLE });
  await command(page, ["set $line = 0", "print 6 * 7"], /print 6 \* 7\n42 /);

  // With its clock stopped, the worker does the whole command in one turn.
  const worker = await workerNamed(page, "The machine");
  await worker.evaluate("performance.now = () => 0; 0");
  const counting = ["set $line = $line + 1", 'printf "line %d of so many\\n", $line'];
  await command(page, ["repeat 10000", ...counting, "end"], /line 9999 of so many\nline 10000 /);
  await see(page.getByRole("log"), /^Earlier lines are no longer shown\.\s+line \d+ of/);
});
