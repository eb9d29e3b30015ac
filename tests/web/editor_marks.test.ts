// What a run draws on the source.
import assert from "node:assert/strict";
import { assertAccessible, pageTest, see } from "./browser";
import { editor, moveCursor, replaceSource, shownSource, toggleBreakpoint } from "./editing";
import { press, programOf, runState } from "./running";

const FILLER = Array.from({ length: 80 }, () => "NOP");
const PROGRAM = programOf([...FILLER, "LIS R3,1 ; here", "LOADS R4,R5 ; <b>unset</b>"]);

pageTest(
  "the present line and a fault are brought into view, in a small window",
  async (page) => {
    await replaceSource(page, PROGRAM);
    await toggleBreakpoint(page, 88);
    await moveCursor(page, 1);
    await page.evaluate("scrollTo(0, 0)"); // editing has scrolled the window
    await press(page, "Run");
    await see(page.locator(".present-line"), /LIS R3,1 ; here/);
    assert.equal(await page.evaluate("scrollY"), 0);

    await editor(page).press("Control+Enter");
    await see(runState(page), /mistake/);
    const card = page.getByRole("note", { name: "Fault at line 89" });
    await see(card, /R5/);

    await page.keyboard.press("Escape");
    await page.keyboard.press("Tab");
    await page.keyboard.press("Enter");
    await see(card.locator("pre"), /<b>unset<\/b>/);
    await card.getByRole("button", { name: "Go to that moment" }).waitFor();
    assert.equal(await card.locator("b").count(), 0);
    await assertAccessible(page);
    assert.equal(await shownSource(page), PROGRAM);
  },
  { viewport: { width: 640, height: 400 } },
);
