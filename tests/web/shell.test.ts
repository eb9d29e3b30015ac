import assert from "node:assert/strict";
import { assertAccessible, pageTest, see } from "./browser";

pageTest("the theme that is chosen is kept", async (page) => {
  const paper = (): Promise<string> =>
    page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  const light = await paper();
  await page.getByRole("button", { name: "Dark theme" }).click();
  const dark = await paper();
  assert.notEqual(dark, light);

  await page.reload();
  await page.getByRole("button", { name: "Dark theme", pressed: true }).waitFor();
  assert.equal(await paper(), dark);
});

pageTest("help gives credit and the libraries' licences", async (page) => {
  await assertAccessible(page);
  await page.getByRole("button", { name: "Help" }).click();
  await page.getByText("Licences of the libraries").click();
  await see(page.getByRole("dialog"), /Douglas W\. Jones.*preact.*Permission.*wasi-libc/s);
  await assertAccessible(page);
});
