// What commands have set outlasts a run.
import assert from "node:assert/strict";
import type { Locator, Page } from "playwright-core";
import { pageTest, see } from "./browser";
import { replaceSource } from "./editing";
import { openFiles } from "./projects";
import { press, programOf, runState } from "./running";
import { command } from "./viewing";

const LOOP = ["LIS R5,0", "MORE: ADDSI R5,1", "STORES R5,R4", "CMPI R5,3", "BLT MORE"];
const COUNTING = programOf(["COMMON COUNT,4", "LIL R4,COUNT", ...LOOP]);

function messages(page: Page): Locator {
  return page.getByRole("region", { name: "About this run" });
}

pageTest("a watchpoint outlasts Restart, Stop and an edit, in its own project", async (page) => {
  await openFiles(page, { "main.a": COUNTING });
  await command(page, ["watch COUNT if R5 == 2"], /Watchpoint 1 on M\[COUNT\]/);
  await press(page, "Restart");
  await see(messages(page), /Watchpoint 1: M\[COUNT\] changed from 1 .* to 2 /);

  // The word is now at another address.
  await press(page, "Stop");
  await replaceSource(page, ` COMMON FIRST,40\n${COUNTING}`);
  await press(page, "Run");
  await see(messages(page), /Watchpoint 1: M\[COUNT\] changed from 1 .* to 2 .*main\.a:13/);

  await replaceSource(page, COUNTING.replaceAll("COUNT", "TALLY"));
  await press(page, "Run");
  await see(runState(page), /Finished/);
  await see(messages(page), /^Watchpoint 1, COUNT if R5 == 2, has no place in the program now\.$/);

  await openFiles(page, { "main.a": COUNTING });
  await command(page, ["info breakpoints"], /There are no breakpoints or watchpoints/);
});

pageTest("each kind comes back as it was left, and a deleted one does not", async (page) => {
  await openFiles(page, { "main.a": COUNTING });
  const setting = [
    "watch R4+0",
    "rwatch COUNT",
    "watch R5 > 2",
    "break MORE if R5 == 1",
    "watch R9",
  ];
  await command(page, ["until MORE", ...setting, "disable 2", "delete 5"], /> delete 5/);
  const listing = async (): Promise<string> => {
    await command(page, ["info breakpoints"], /> info breakpoints\n.*\nBreakpoint 4 /);
    return page.getByRole("log").locator("pre").last().innerText();
  };
  const before = await listing();
  assert.match(before, /^Watchpoint 1 .*\n.* 2 .*; disabled\n.* 3 on the value .*\n.* 4 .*\n?$/);

  await press(page, "Stop");
  await command(page, ["print 6 * 7"], /print 6 \* 7\n42 /);
  assert.equal(await listing(), before);

  // The monitor uses R5 before MAIN does.
  await press(page, "Restart");
  await see(messages(page), /Watchpoint 3: R5 > 2 changed from 0 .* to 1 .*monitor/);
  await command(page, ["delete 3", "print 7 * 7"], /print 7 \* 7\n49 /);
  await press(page, "Restart");
  await see(messages(page), /Watchpoint 1: M\[COUNT\] changed from 0 .* to 1 /);
  await press(page, "Continue");
  await see(runState(page), /Paused at a breakpoint/);
});
