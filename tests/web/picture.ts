// `make web-picture` takes the picture that the README and the manual show.
import { launchChromium, openTab, see } from "./browser";
import { toggleBreakpoint } from "./editing";
import { openExample } from "./projects";
import { press, runState } from "./running";

const LINE_OF_A_MOVE = 66;

async function main(path: string | undefined): Promise<void> {
  const browser = await launchChromium();
  const page = await openTab(await browser.newContext({ viewport: { width: 1280, height: 800 } }));
  await openExample(page, "hanoi");
  await toggleBreakpoint(page, LINE_OF_A_MOVE);
  await press(page, "Run");
  for (let move = 0; move < 4; move++) {
    await see(runState(page), /breakpoint/i);
    await press(page, "Continue");
  }

  await see(runState(page), /breakpoint/i);
  await page.mouse.move(0, 0);
  await page.waitForTimeout(1000);
  await page.screenshot({ path });
  await browser.close();
}

void main(process.argv[2]);
