// The packaged extension in a real VS Code: code-server on 127.0.0.1, in a headless Chromium.
//
//     const code = await Workbench.start({ isTrusted: true });
//     await code.run("life/main.a");
//     await code.see(DISPLAY, /X/);
//     await code.stop();
import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { type Browser, chromium, errors, type Locator, type Page } from "playwright-core";
import {
  BUILD,
  copyFiles,
  environmentWithHome,
  PATIENCE_MS,
  scratchFolder,
  untilMatch,
  writeFile,
} from "./support";

export const EDITOR = ".editor-group-container.active .view-lines";
export const DISPLAY = ".terminal-wrapper.active .xterm-rows";
export const LANGUAGE = "#status\\.editor\\.mode";
export const POSITION = "#status\\.editor\\.selection";
export const NOTIFICATIONS = ".notifications-toasts";
export const CALL_STACK = ".debug-call-stack";
export const STOP_REASON = ".call-stack-state-message";
export const VARIABLES = ".debug-variables";

const QUICK_FIXES = ".action-widget";

/** A menu that has not opened by then is asked for again. */
const MENU_PATIENCE_MS = 5000;

const QUIET_SETTINGS = {
  "workbench.startupEditor": "none",
  "workbench.secondarySideBar.defaultVisibility": "hidden",
  "workbench.reduceMotion": "on",
  // The display and a stop both take the focus, each in its own time.
  "workbench.quickOpen.closeOnFocusLost": false,
  "chat.disableAIFeatures": true,
  "git.enabled": false,
  "files.autoSave": "off",
  "extensions.ignoreRecommendations": true,
  // The terminal's text is then in the page, and not on a canvas.
  "terminal.integrated.gpuAcceleration": "off",
};

export interface Setup {
  isTrusted: boolean;
  settings?: object;
  /** Changes the folder before VS Code opens it. */
  prepare?: (folder: string) => void;
}

function startServer(home: string, isTrusted: boolean): ChildProcess {
  // VS Code takes its PATH from a login shell.
  writeFile(join(home, ".profile"), `PATH="${BUILD}/bin:$PATH"\n`);
  const env = { ...environmentWithHome(home), EXTENSIONS_GALLERY: "{}" };
  const folders = [
    "--user-data-dir",
    join(home, "data"),
    "--extensions-dir",
    join(home, "extensions"),
  ];
  execFileSync("code-server", [...folders, "--install-extension", join(BUILD, "hawk.vsix")], {
    env,
  });

  const options = ["--bind-addr", "127.0.0.1:0", "--auth", "none", "--disable-proxy"];
  options.push("--disable-telemetry", "--disable-update-check");
  if (isTrusted) {
    options.push("--disable-workspace-trust");
  }
  return spawn("code-server", [...folders, ...options], { env, detached: true });
}

async function addressOf(server: ChildProcess): Promise<string> {
  const listening = /(?<=listening on )http:\/\/127\.0\.0\.1:\d+\//;
  let log = "";
  for (const stream of [server.stdout, server.stderr]) {
    stream?.on("data", (text) => {
      log += text;
    });
  }
  return (await untilMatch(() => log, listening)).match(listening)?.[0] ?? "";
}

/** The server leads a group, which has its extension host and so our `hawk` too. */
function endServer(server: ChildProcess): void {
  if (server.pid !== undefined && server.exitCode === null && server.signalCode === null) {
    process.kill(-server.pid, "SIGKILL");
  }
}

function startBrowser(): Promise<Browser> {
  const path = execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" });
  return chromium.launch({
    executablePath: path.trim(),
    args: [
      "--disable-gpu",
      "--disable-quic",
      "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    ],
  });
}

/** The editor that has the keyboard, if it holds that file. */
function editorOf(path: string): string {
  return `.monaco-editor.focused[data-uri*="/${path}"]`;
}

export class Workbench {
  private constructor(
    readonly folder: string,
    readonly page: Page,
    private readonly settingsFile: string,
    private readonly server: ChildProcess,
    private readonly browser: Browser,
  ) {}

  static async start(setup: Setup): Promise<Workbench> {
    const home = scratchFolder();
    const folder = join(home, "my course");
    copyFiles(folder);
    setup.prepare?.(folder);
    const settingsFile = join(home, "data/Machine/settings.json");
    writeFile(settingsFile, JSON.stringify({ ...QUIET_SETTINGS, ...setup.settings }));

    const server = startServer(home, setup.isTrusted);
    process.prependListener("exit", () => endServer(server));
    process.once("SIGINT", () => process.exit(130));
    let browser: Browser | undefined;
    try {
      browser = await startBrowser();
      const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
      page.setDefaultTimeout(PATIENCE_MS);
      await page.goto(`${await addressOf(server)}?folder=${encodeURIComponent(folder)}`);

      const code = new Workbench(folder, page, settingsFile, server, browser);
      await code.see(".explorer-folders-view", /life/);
      if (!setup.isTrusted) {
        await code.find(".monaco-button", "No, I don't trust").click();
      }
      return code;
    } catch (error) {
      await browser?.close();
      endServer(server);
      throw error;
    }
  }

  async stop(): Promise<void> {
    await this.browser.close();
    const exit = once(this.server, "exit");
    endServer(this.server);
    await exit;
  }

  /** Keeps a picture of how a test ended, for whoever must find out why it failed. */
  async photograph(testName: string): Promise<void> {
    const name = testName.replace(/\W+/g, "_");
    await this.page.screenshot({ path: join(BUILD, "screenshots", `${name}.png`) });
  }

  changeSettings(settings: object): void {
    writeFile(this.settingsFile, JSON.stringify({ ...QUIET_SETTINGS, ...settings }));
  }

  find(selector: string, text?: string | RegExp): Locator {
    return this.page.locator(selector, { hasText: text }).filter({ visible: true }).first();
  }

  async textOf(selector: string): Promise<string> {
    const texts = await this.page.locator(selector).filter({ visible: true }).allInnerTexts();
    return texts.join("\n").replaceAll("\u00a0", " ");
  }

  see(selector: string, wanted: RegExp): Promise<string> {
    return untilMatch(() => this.textOf(selector), wanted);
  }

  press(keys: string): Promise<void> {
    return this.page.keyboard.press(keys);
  }

  type(text: string): Promise<void> {
    return this.page.keyboard.type(text);
  }

  private async quickPick(query: string, label: string): Promise<void> {
    await this.press("F1");
    await this.find(".quick-input-box input").fill(query);

    // The list may not be filtered yet, and then any row but the first is about to become another.
    await this.find('.quick-input-list .monaco-list-row[data-index="0"]', label).click();
  }

  command(title: string): Promise<void> {
    return this.quickPick(`>${title}`, title);
  }

  async open(path: string, line = 1, column = 1): Promise<void> {
    await this.quickPick(`${join(this.folder, path)}:${line}:${column}`, basename(path));
    await this.find(".editor-group-container.active .tab.active", basename(path)).waitFor();

    // The tab comes first, and the status bar may still be about the file before.
    await this.find(editorOf(path)).waitFor();
    await this.see(POSITION, new RegExp(`Ln ${line}, Col ${column}\\b`));
  }

  /** Waits until that file has the keyboard, and is in the language of that id. */
  async seeLanguage(path: string, id: string): Promise<void> {
    await this.find(`[data-mode-id="${id}"] > ${editorOf(path)}`).waitFor();
  }

  /**
   * Opens the menu of quick fixes.  VS Code drops the request whenever a source of fixes is added,
   * as its own are for some seconds after it starts, and nothing shows when that is over.
   */
  seeQuickFixes(wanted: RegExp): Promise<string> {
    const menu = this.find(QUICK_FIXES);
    return untilMatch(async () => {
      // In an open menu, the same key would apply the first fix.
      if (!(await menu.isVisible())) {
        await this.press("Control+.");
        await menu.waitFor({ timeout: MENU_PATIENCE_MS }).catch((error) => {
          if (!(error instanceof errors.TimeoutError)) {
            throw error;
          }
        });
      }
      return this.textOf(QUICK_FIXES);
    }, wanted);
  }

  /** F5 does nothing until VS Code has read the extension, and has taken the file for SMAL. */
  async run(path: string): Promise<void> {
    await this.open(path);
    await this.seeLanguage(path, "smal");
    await this.press("F5");
  }

  /** Presses a button of the debug toolbar. */
  async debug(button: string): Promise<void> {
    const named = `:is([aria-label="${button}"], [aria-label^="${button} ("])`;
    await this.find(`.debug-toolbar ${named}:not(.disabled)`).click();
  }

  /** By the key, as the toolbar loses a click that comes while a stop is rebuilding it. */
  async stopDebugging(): Promise<void> {
    const toolbar = this.find(".debug-toolbar");
    if (await toolbar.isVisible()) {
      await this.press("Shift+F5");
      await toolbar.waitFor({ state: "hidden" });
    }
  }

  async typeToDisplay(text: string): Promise<void> {
    await this.find(".terminal-wrapper.active .xterm-screen").click();
    await this.type(text);
  }

  /** The number of the first line that has the text. */
  lineOf(path: string, text: string): number {
    const lines = readFileSync(join(this.folder, path), "utf8").split("\n");
    return lines.findIndex((line) => line.includes(text)) + 1;
  }
}
