// Neovim, Helix and Emacs, each set up with the very lines of docs/editors.md, and used in tmux
// with the keys that the page names.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { type TestContext, test } from "node:test";
import {
  copyFiles,
  documentedLines,
  environmentWithHome,
  scratchFolder,
  untilMatch,
  writeFile,
} from "./support";

/** In a new home, Emacs would spend minutes compiling its own packages. */
const NO_COMPILING = "(setq native-comp-deferred-compilation nil native-comp-jit-compilation nil)";

class Terminal {
  private readonly home = scratchFolder();
  private readonly folder = join(this.home, "my course");

  constructor(context: TestContext, settingsFile: string, language: string, command: string) {
    copyFiles(this.folder);
    writeFile(join(this.home, settingsFile), documentedLines(language));
    writeFile(join(this.home, ".emacs.d/early-init.el"), NO_COMPILING);
    this.tmux("new-session", "-d", "-x", "160", "-y", "40", command);
    context.after(() => this.tmux("kill-server"));
  }

  private tmux(...words: string[]): string {
    return execFileSync("tmux", ["-S", join(this.home, "tmux"), "-f", "/dev/null", ...words], {
      cwd: this.folder,
      env: environmentWithHome(this.home),
      encoding: "utf8",
    });
  }

  /** Each is text, or tmux's name for a key. */
  press(...keys: string[]): void {
    this.tmux("send-keys", ...keys);
  }

  see(wanted: RegExp): Promise<string> {
    return untilMatch(() => this.tmux("capture-pane", "-p"), wanted);
  }

  seeSaved(path: string, wanted: RegExp): Promise<string> {
    return untilMatch(() => readFileSync(join(this.folder, path), "utf8"), wanted);
  }
}

const ERROR = /GREETNG.*not defined/;
const MENDED = /LEA +R3,GREETING/;
const HELP = /Add short immediate/;

test("Neovim shows an error, mends it, explains and renames", async (context) => {
  const nvim = new Terminal(context, ".config/nvim/init.lua", "lua", "nvim typo/typo.a");
  await nvim.see(ERROR);
  nvim.press("12G$", "gra");
  await nvim.see(/1: .*GREETING/);
  nvim.press("1", "Enter");
  await nvim.see(MENDED);

  nvim.press("12G$", "grn");
  await nvim.see(/New Name: GREETING/);
  nvim.press("2", "Enter");
  await nvim.see(/R3,GREETING2.*GREETING2:/s);

  nvim.press("10G^", "K");
  await nvim.see(HELP);
});

test("Neovim goes to another module, and tells our headers from C's", async (context) => {
  const nvim = new Terminal(context, ".config/nvim/init.lua", "lua", "nvim typo/typo.a");
  await nvim.see(ERROR);
  nvim.press(":edit life/main.a", "Enter", "/CALL *\\zsNEXTSTATE", "Enter");

  // Ctrl-] gives the server only a second, so that must have read the program by then.
  nvim.press("K");
  await nvim.see(/NEXTSTATE --/);
  nvim.press("C-]");
  await nvim.see(/NEXTSTATE:.*rules\.a/s);

  nvim.press(":edit life/cell.h | set filetype?", "Enter");
  await nvim.see(/filetype=smal/);
  nvim.press(":edit headers/native.h | set filetype?", "Enter");
  await nvim.see(/filetype=c/);
});

test("Helix shows an error, mends it and explains", async (context) => {
  const helix = new Terminal(
    context,
    ".config/helix/languages.toml",
    "toml",
    "hx typo/typo.a:12:22",
  );
  await helix.see(ERROR);
  helix.press("Space", "a");
  await helix.see(/(Change|Replace|Use).*GREETING/);
  helix.press("Enter");
  await helix.see(MENDED);

  helix.press("10gg", "gs", "Space", "k");
  await helix.see(HELP);
});

test("Emacs shows an error and mends it", async (context) => {
  const emacs = new Terminal(context, ".emacs.d/init.el", "elisp", "emacs -nw +12:22 typo/typo.a");
  await emacs.see(/Flymake\[1 /);
  emacs.press("M-x", "eglot-code-actions", "Enter");
  await emacs.see(/Pick an action/);
  emacs.press("Enter");
  await emacs.see(MENDED);
  await emacs.see(/Flymake\[0 0/);
});
