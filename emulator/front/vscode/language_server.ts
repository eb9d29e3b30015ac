// Runs `hawk lsp` from the time that a SMAL file is first opened.
import { homedir } from "node:os";
import * as vscode from "vscode";
import { LanguageClient } from "vscode-languageclient/node";
import { SMAL } from "./file_types";
import { findHawk, PATH_SETTING } from "./hawk_command";

const BYTES_SETTING = "hawk.showBytes";

export class LanguageServer {
  private client: LanguageClient | undefined;
  private output: vscode.LogOutputChannel | undefined;
  private isWanted = false;

  /** Each start or stop waits for the one before, so that two servers never run. */
  private latestChange: Promise<void> = Promise.resolve();

  constructor(private readonly context: vscode.ExtensionContext) {
    context.subscriptions.push(
      vscode.commands.registerCommand("hawk.restartServer", () => this.restart()),
      vscode.workspace.onDidChangeConfiguration((change) => {
        const settings = [PATH_SETTING, BYTES_SETTING];
        if (this.isWanted && settings.some((name) => change.affectsConfiguration(name))) {
          void this.restart();
        }
      }),
    );
  }

  /** Only the first call does anything, so a missing `hawk` is reported once. */
  want(): void {
    if (!this.isWanted) {
      void this.restart();
    }
  }

  /** For when `hawk` turns out to have been installed after all. */
  startIfStopped(): void {
    void this.queue(() => this.start());
  }

  stop(): Promise<void> {
    return this.queue(async () => {
      const client = this.client;
      this.client = undefined;
      await client?.dispose();
    });
  }

  private restart(): Promise<void> {
    this.isWanted = true;
    void this.stop();
    return this.queue(() => this.start());
  }

  private queue(change: () => Promise<void>): Promise<void> {
    this.latestChange = this.latestChange
      .then(change)
      .catch((error: unknown) => this.output?.error(String(error)));
    return this.latestChange;
  }

  private async start(): Promise<void> {
    if (this.client !== undefined) {
      return;
    }

    const command = await findHawk(this.context, "lsp");
    if (command === undefined) {
      return;
    }

    this.output ??= vscode.window.createOutputChannel("Hawk", { log: true });
    this.client = new LanguageClient(
      "hawk",
      "Hawk",
      { command, args: ["lsp"], options: { cwd: homedir() } },
      {
        documentSelector: [
          { language: SMAL, scheme: "file" },
          { language: SMAL, scheme: "untitled" },
        ],
        initializationOptions: {
          showBytes: vscode.workspace.getConfiguration().get<boolean>(BYTES_SETTING),
        },
        outputChannel: this.output,
      },
    );
    await this.client.start();
  }
}
