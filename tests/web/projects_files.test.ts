import { pageTest } from "./browser";
import { openExample, openFiles, showFile } from "./projects";

pageTest("examples and files open", async (page) => {
  await openExample(page, "Life");
  await showFile(page, "steps/draw.spec");
  await openFiles(page, { "one.a": "; one\n", "b/two.h": "; two\n" });
  await showFile(page, "b/two.h");
});
