// What the extension writes to the display's tab, as read by the terminal that VS Code uses.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Terminal } from "@xterm/headless";
import { Screen } from "../../emulator/front/vscode/screen";

class Tab {
  readonly screen = new Screen();
  private readonly terminal = new Terminal({ allowProposedApi: true });

  constructor(rows: number, columns: number) {
    this.resize(rows, columns);
  }

  resize(rows: number, columns: number): void {
    this.terminal.resize(columns, rows);
    this.screen.resize({ rows, columns });
  }

  /** Shows a display of 24x80, blank but for the given rows. */
  show(rows: Record<number, string>): Promise<string[]> {
    const lines = Array.from({ length: 24 }, (_, row) => rows[row] ?? "");
    this.screen.show({ rows: 24, columns: 80, lines });
    return this.look();
  }

  async look(): Promise<string[]> {
    await new Promise<void>((done) => this.terminal.write(this.screen.paint(), done));
    const buffer = this.terminal.buffer.active;
    return Array.from({ length: buffer.length }, (_, row) =>
      (buffer.getLine(row)?.translateToString() ?? "").trimEnd(),
    );
  }
}

test("a tab of the display's own size shows every cell", async () => {
  const seen = await new Tab(24, 80).show({ 0: "a".repeat(80), 23: "z".repeat(80) });
  assert.deepEqual(seen, ["a".repeat(80), ...Array(22).fill(""), "z".repeat(80)]);
});

test("the program's text is never an escape sequence", async () => {
  const seen = await new Tab(24, 80).show({ 0: "kept", 1: "\x1b[2J\x9b2J\r\n\x07\x7f" });
  assert.deepEqual(seen.slice(0, 3), ["kept", "?[2J?2J????", ""]);
});

test("a row that shrinks is erased, and one that stays is not sent", async () => {
  const tab = new Tab(24, 80);
  await tab.show({ 0: "a long row" });
  assert.equal((await tab.show({ 0: "a" }))[0], "a");
  assert.equal(tab.screen.paint(), "");
});

test("a short tab goes where the program writes, and says so", async () => {
  const tab = new Tab(4, 80);
  assert.deepEqual(await tab.show({ 0: "top" }), ["top", "", "", ""]);

  const seen = await tab.show({ 0: "top", 12: "middle" });
  assert.deepEqual(seen.slice(0, 3), ["", "middle", ""]);
  assert.match(seen[3] ?? "", /^ Rows 12-14 of 24\./);
});

test("it stays still when more changes than it can show", async () => {
  const tab = new Tab(4, 80);
  await tab.show({ 12: "a" });
  assert.equal((await tab.show({ 0: "top", 12: "b", 23: "bottom" }))[1], "b");
});

test("a narrow tab does not wrap, and goes where the program writes", async () => {
  const tab = new Tab(25, 30);
  await tab.show({ 0: "start" });
  const seen = await tab.show({ 0: "start".padEnd(77, " ").concat("end") });
  assert.deepEqual(seen.slice(0, 2), ["end".padStart(30), ""]);
  assert.match(seen[24] ?? "", /^ Columns 51-80 of 80\./);
});

test("the user's scrolling holds against the program, and stops at the ends", async () => {
  const tab = new Tab(4, 80);
  tab.screen.scroll(-1);
  await tab.show({ 0: "top" });
  tab.screen.scroll(99);
  assert.equal((await tab.show({ 0: "changed" })).at(-1)?.includes("Rows 22-24"), true);
});

test("a tab that is enlarged shows it all, with no note", async () => {
  const tab = new Tab(4, 80);
  await tab.show({ 12: "middle" });
  tab.resize(30, 100);
  assert.deepEqual(await tab.look(), [...Array(12).fill(""), "middle", ...Array(17).fill("")]);
});
