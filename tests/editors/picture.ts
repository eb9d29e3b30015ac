// Takes the picture of docs/editors.md, and writes it to the file that is named.
import { CALL_STACK, DISPLAY, VARIABLES, Workbench } from "./workbench";

const SETTINGS = {
  "workbench.colorTheme": "Dark Modern",
  "editor.minimap.enabled": false,
  "breadcrumbs.enabled": false,
  "debug.toolBarLocation": "docked",
};

/** Drags the right edge across, or the bottom edge down. */
async function dragEdge(
  code: Workbench,
  part: string,
  by: { x: number; y: number },
): Promise<void> {
  const box = await code.find(part).boundingBox();
  if (box === null) {
    throw new Error(`${part} is not shown`);
  }

  const x = box.x + box.width * (by.x === 0 ? 0.5 : 1);
  const y = box.y + box.height * (by.y === 0 ? 0.5 : 1);
  await code.page.mouse.move(x, y);
  await code.page.mouse.down();
  await code.page.mouse.move(x + by.x, y + by.y, { steps: 2 });
  await code.page.mouse.up();
}

async function main(path: string | undefined): Promise<void> {
  const code = await Workbench.start({ isTrusted: true, settings: SETTINGS });
  try {
    await code.open("life/main.a", code.lineOf("life/main.a", "dspat(column, row)"));
    await code.press("F5");
    await code.see(DISPLAY, /XXX/);
    await code.typeToDisplay(" ");
    await code.see(DISPLAY, /^([^X]*X){90}/);
    await code.command("View: Focus Active Editor Group");
    await code.press("F9");
    await code.see(CALL_STACK, /DRAW/);
    for (const pane of ["Watch", "Breakpoints"]) {
      await code.find(`.pane-header[aria-label^="${pane}"]`).click();
    }
    await code.see(VARIABLES, /SAVER8/);
    await code.find(".monaco-tl-row", "Registers").click();
    await code.see(VARIABLES, /R2 =/);
    await dragEdge(code, ".part.sidebar", { x: 150, y: 0 });
    await dragEdge(code, `.pane:has(${VARIABLES})`, { x: 0, y: 300 });
    await code.see(VARIABLES, /R12 =/);
    await code.page.mouse.move(0, 0);
    await code.page.screenshot({ path, style: ".terminal-resize-overlay { display: none }" });
  } finally {
    await code.stop();
  }
}

void main(process.argv[2]);
