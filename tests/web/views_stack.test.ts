import assert from "node:assert/strict";
import type { Locator, Page } from "playwright-core";
import { untilMatch } from "../editors/support";
import { assertAccessible, pageTest, see } from "./browser";
import { openExample, openFiles } from "./projects";
import {
  command,
  focusedName,
  openMemoryView,
  openView,
  SAMPLE,
  sampleLine,
  shownView,
} from "./viewing";

function value(within: Page | Locator, name: string | RegExp): Locator {
  return within.getByRole("button", { name, exact: true });
}

function calls(page: Page, routine: string): Locator {
  return page.getByRole("group", { name: `Call of ${routine}` });
}

/** Notes on the body which views have asked, and the most of their requests that were in flight. */
function watchRequests(): void {
  const post = Worker.prototype.postMessage;
  const queues = new Map<Worker, string[]>();
  const names = new Set<string>();
  let most = 0;

  Worker.prototype.postMessage = function (this: Worker, message: { name?: string }): void {
    const queue = queues.get(this) ?? [];
    if (!queues.has(this)) {
      queues.set(this, queue);
      const take = this.onmessage;
      this.onmessage = (event): void => {
        queue.shift();
        take?.call(this, event);
      };
    }

    queue.push(...(message.name ? [message.name] : []));
    const views = queue.filter((name) => name.startsWith("view"));
    most = Math.max(most, views.length);
    for (const name of views) {
      names.add(name);
    }
    document.body.dataset.viewsAsked = `${[...names]} ${most}`;
    post.call(this, message);
  };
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
  await see(
    shownView(page),
    /hanoi\.a:55 changed FROM from 0 to 65\. You are now just before that, 12 steps back/,
  );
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

  await command(page, ["delete", "continue"], /ended/);
  await openView(page, "Stack");
  await see(shownView(page), /The program has ended, so its stack is empty/);
  await openMemoryView(page, "COMMON");
  await see(shownView(page), /This program has no COMMON blocks/);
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

  await command(page, ["until MORE"], /MORE:/);
  await openView(page, "Stack");
  await value(page, /^R8 /).click();
  const again = `${sampleLine("the same again")} wrote #14 in R8, which held that already`;
  await see(shownView(page), new RegExp(again));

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

  // However fast the slider moves, only the open view asks, and it waits for each answer.
  await page.evaluate(watchRequests);
  await timeline.evaluate(async (slider: HTMLInputElement) => {
    for (let step = 0; step <= 2000; step += 50) {
      slider.valueAsNumber = step;
      slider.dispatchEvent(new Event("input", { bubbles: true }));
      await new Promise((resolve) => setTimeout(resolve));
    }
  });
  await see(page.locator(".step-count"), /^Step 2,000 /);
  await see(shownView(page), /⋮ 3\d\d more calls/);
  assert.equal(await page.locator("body").getAttribute("data-views-asked"), "viewStack 1");
});

pageTest("a crash that a command meets is shown, and its values can be traced", async (page) => {
  await openFiles(page, { "main.a": SAMPLE.replace("R4,TOTAL", "R4,#700000") });
  await command(page, ["check off", "continue"], /bus trap.*sets R4 to #700000/);
  await see(page.locator(".run-state"), /Crashed/);
  await openView(page, "Stack");
  await see(calls(page, "MAIN"), new RegExp(`at ${sampleLine("the total")}`));
  await value(page, /^R7 /).click();
  await see(shownView(page), /No line of yours has written R7\. The monitor has only put it back/);
  await see(page.locator(".run-state"), /Crashed/);
  await value(page, /^R4 00700000/).click();
  await see(shownView(page), new RegExp(`${sampleLine("R4,TOTAL")} changed R4 from .* to #700000`));
});

pageTest("the floating-point unit is shown once the program has used it", async (page) => {
  const unit = page.getByRole("region", { name: "Floating-point unit" });
  await openExample(page, "roots");
  await command(page, ["start"], /MAIN:/);
  await openView(page, "Stack");
  await calls(page, "MAIN").waitFor();
  assert.equal(await unit.count(), 0);

  await command(page, ["break PUTFLOAT", "continue", "continue", "print R8"], /print R8\n2 /);
  await openView(page, "Stack");
  await see(unit, /^FPA0\s+1\.414214\s*, changed\s+FPA1.*FPLOW\s+00000000\s+COSTAT\s+0102$/s);
  await unit.getByTitle("FPA0 is 1.4142135623730951").waitFor();
  await assertAccessible(page);

  await page.getByRole("slider", { name: "Timeline" }).press("Home");
  await unit.waitFor({ state: "detached" });
});
