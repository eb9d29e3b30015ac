import assert from "node:assert/strict";
import type { Locator, Page } from "playwright-core";
import { untilMatch } from "../editors/support";
import { assertAccessible, pageTest, see } from "./browser";
import { openExample, openFiles } from "./projects";
import { command, focusedName, openMemoryView, openView, SAMPLE, sampleLine, shownView } from "./viewing";

function value(within: Page | Locator, name: string | RegExp): Locator {
  return within.getByRole("button", { name, exact: true });
}

function calls(page: Page, routine: string): Locator {
  return page.getByRole("group", { name: `Call of ${routine}` });
}

pageTest("the stack is drawn, and a value leads to the line that wrote it", async (page) => {
  await openExample(page, "hanoi");
  await see(shownView(page), /^Run or step the program to see its registers/);
  await command(page, ["break SOME", "c", "c", "next 2", "print R3"], /print R3\n2 /);
  await openView(page, "Stack");

  const [outer, inner] = [calls(page, "HANOI").first(), calls(page, "HANOI").last()];
  await see(inner, /at hanoi\.a:55\s+R2\s+\+0\s+RETAD.*→ hanoi\.a:65.*FROM.*not written yet/s);
  await see(outer, /waiting at hanoi\.a:63.*\+8\s+FROM\s+00000041\s+65 'A'/s);
  await value(inner, "N 00000002, changed").waitFor();
  await value(page, "R3 00000002").waitFor();
  assert.equal(await shownView(page).locator('[role=toolbar] [tabindex="0"]').count(), 2);
  await assertAccessible(page);

  await page.getByLabel("Show values as").selectOption("Characters");
  await value(page, "R4 A···").waitFor();
  await page.getByLabel("Show values as").selectOption("Decimal");

  await value(outer, /^HANOI waiting/).click();
  await outer.and(page.locator("[aria-current=true]")).waitFor();
  for (const key of ["ArrowDown", "ArrowDown", "ArrowDown"]) {
    await page.keyboard.press(key);
  }
  assert.equal(await focusedName(page), "FROM 65");
  await page.keyboard.press("Enter");
  await see(shownView(page), /hanoi\.a:55 changed FROM from 0 to 65\. You are now just before that, 12 steps back/);
  await see(page.locator("#announcement"), /changed FROM/);
  await untilMatch(() => focusedName(page), /^FROM 0, not written yet/);
  await assertAccessible(page);

  await value(page, /^R4 65/).click();
  await see(shownView(page), /hanoi\.a:27 changed R4 from \d+ to 65/);
  await page.getByRole("button", { name: "Return" }).click();
  await see(calls(page, "HANOI"), /at hanoi\.a:55/);
  await page.getByRole("button", { name: "Return" }).click();
  await see(inner, /\+4\s+N\s+2\b/);
  await outer.and(page.locator("[aria-current=true]")).waitFor();

  await value(page, /^R15 /).click();
  await see(shownView(page), /Nothing has written R15 since power-on\./);
  await value(page, /^Flag Z/).click();
  await see(shownView(page), /hanoi\.a:49 set the flags/);

  await command(page, ["start"], /MAIN:/);
  await openView(page, "Stack");
  await value(page, /^R2 /).first().click();
  await see(shownView(page), /The monitor last wrote R2, while none of your routines was running/);
  await see(calls(page, "MAIN"), /at hanoi\.a:23/);

  await command(page, ["set R9 = 7", "print R9"], /print R9\n7 /);
  await openView(page, "Stack");
  await value(page, "R9 7, changed").click();
  await see(shownView(page), /A command of yours last changed R9/);
});

pageTest("a deep stack is bounded, and follows the timeline", async (page) => {
  await openFiles(page, { "main.a": SAMPLE });
  await command(page, ["until BOTTOM"], /BOTTOM:/);
  await openView(page, "Stack");
  await see(calls(page, "SUM").last(), /N\s+00000001/);
  assert.equal(await calls(page, "SUM").count(), 13);
  await value(page, "⋮ 2,987 more calls").click();
  await see(shownView(page), /2,975 more calls.*N\s+00000018.*⋮ 11 more calls/s);
  await value(page, "⋮ 11 more calls").click();
  await value(page, "⋮ 2,987 more calls").waitFor();

  await command(page, ["until READY"], /READY:/);
  await openView(page, "Stack");
  await value(page, /^R3 /).click();
  const call = `MALLOC.*You are now at its call, ${sampleLine("the allocation")}`;
  await see(shownView(page), new RegExp(`The monitor's ${call}`));

  const timeline = page.getByRole("slider", { name: /timeline/i });
  await timeline.press("Home");
  await value(page, "PC 00000000").waitFor();
  await timeline.press("End");
  await see(calls(page, "MAIN"), new RegExp(`at ${sampleLine("READY:")}`));
});

pageTest("a write that changed nothing is still the last", async (page) => {
  await openExample(page, "hanoi");
  await command(page, ["break hanoi.a:55 if R3 == 1", "c", "c", "print R3"], /print R3\n1 /);
  await openView(page, "Stack");
  await value(calls(page, "HANOI").last(), /^N 00000001/).click();
  await see(shownView(page), /hanoi\.a:54 .* N.*, 1 step back/);

  await command(page, ["delete", "continue"], /ended/);
  await openView(page, "Stack");
  await see(shownView(page), /The program has ended, so its stack is empty/);
  await openMemoryView(page, "COMMON");
  await see(shownView(page), /This program has no COMMON blocks/);
});
