// A project that runs on the page, and would not once downloaded, says so.
import assert from "node:assert/strict";
import { untilMatch } from "../editors/support";
import { assertAccessible, pageTest, see } from "./browser";
import { button, downloadBy, notices, openFiles } from "./projects";
import { press, programOf, runState } from "./running";

const MAIN = programOf(["EXT TWICE", "LIS R3,0", "LIL R1,TWICE", "JSRS R1,R1"]);
const TWICE = ' USE "hawk.h"\n INT TWICE\nTWICE: ADD R3,R3,R3\n JUMPS R1\n';

const SPARE_SOURCES = {
  "twice_old.a": TWICE,
  "unfinished.a": ' USE "hawk.h"\n INT HELP\nHELP: LIS R3,\n',
  "second.a": programOf(["LIS R3,1"]),
};

for (const [path, text] of Object.entries(SPARE_SOURCES)) {
  pageTest(`Run and the download both say that ${path} is left out`, async (page) => {
    await openFiles(page, {
      "main.a": MAIN,
      "twice.a": TWICE,
      "attic/twice.a": TWICE,
      [path]: text,
    });
    await press(page, "Run");
    await see(runState(page), /^Finished$/);
    const messages = page.getByRole("region", { name: "About this run" });
    await see(messages, new RegExp(`^This run leaves out ${path}\\. `));

    await button(page, "Files").click();
    await downloadBy(button(page, "Download as a zip"));
    const warning = new RegExp(`not build with hawk run.*leaves out ${path}, but.*error is: \\S`);
    await see(page.getByRole("dialog"), warning);
    await assertAccessible(page);

    await button(page, `Delete ${path}`).click();
    await page.locator(".folder-warning").waitFor({ state: "detached" });
    await page.keyboard.press("Escape");
    await see(notices(page), warning);
  });
}

pageTest(
  "a folder that builds, and one that fails here too, bring no warning",
  async (page) => {
    for (const twice of [TWICE, `${TWICE} WRONG\n`]) {
      await openFiles(page, { "main.a": MAIN, "twice.a": twice, "notes.txt": "twice" });
      await button(page, "Files").click();
      await downloadBy(button(page, "Download as a zip"));
      await untilMatch(() => page.evaluate("String(checksDone)"), /^1$/);
      await page.evaluate("checksDone = 0");
      await page.keyboard.press("Escape");
      assert.doesNotMatch(await notices(page).innerText(), /hawk run/);
    }
  },
  { before: countChecks },
);

/** The page ends the check's worker once it has said all that it has to. */
function countChecks(): void {
  const counter = Object.assign(window, { checksDone: 0 });
  window.Worker = class extends window.Worker {
    constructor(url: string | URL, options?: WorkerOptions) {
      super(url, options);
      const terminate = this.terminate.bind(this);
      this.terminate = (): void => {
        counter.checksDone += Number(options?.name === "The check of the download");
        terminate();
      };
    }
  };
}
