// Starts `hawk dap`, with or without a launch.json.
import { homedir } from "node:os";
import * as vscode from "vscode";
import { SMAL } from "./file_types";
import { findHawk } from "./hawk_command";

/** Prefers the file with the cursor, but the focus may be on something else, such as the output. */
function currentSource(): vscode.TextDocument | undefined {
  return [vscode.window.activeTextEditor, ...vscode.window.visibleTextEditors]
    .map((editor) => editor?.document)
    .find((document) => document?.languageId === SMAL && document.uri.scheme !== "debug");
}

/** The adapter reads the disk, and VS Code itself saves only one group of editors, if any. */
async function saveSources(): Promise<boolean> {
  for (const document of vscode.workspace.textDocuments) {
    if (document.languageId !== SMAL || !document.isDirty || document.isUntitled) {
      continue;
    }

    await document.save();
    if (document.isDirty) {
      void vscode.window.showErrorMessage(`Nothing was run: ${document.fileName} is not saved.`);
      return false;
    }
  }
  return true;
}

class Launcher implements vscode.DebugConfigurationProvider, vscode.DebugAdapterDescriptorFactory {
  private command = "hawk";
  private latestProgram: string | undefined;

  constructor(
    private readonly context: vscode.ExtensionContext,
    private readonly onHawkFound: () => void,
  ) {}

  /** With no launch.json, `given` is empty.  To give back nothing cancels the launch. */
  async resolveDebugConfiguration(
    _folder: vscode.WorkspaceFolder | undefined,
    given: Partial<vscode.DebugConfiguration>,
  ): Promise<vscode.DebugConfiguration | undefined> {
    const command = await findHawk(this.context, "dap");
    if (command === undefined) {
      return undefined;
    }
    this.command = command;
    this.onHawkFound();

    const program: unknown = given.program ?? (await this.currentProgram());
    if (program === undefined || !(await saveSources())) {
      return undefined;
    }

    return {
      type: "hawk",
      request: "launch",
      name: "Hawk",
      // The console would cover the display.
      internalConsoleOptions: "neverOpen",
      displayEvents: true,
      ...given,
      program,
    };
  }

  createDebugAdapterDescriptor(session: vscode.DebugSession): vscode.DebugAdapterDescriptor {
    const cwd = session.workspaceFolder?.uri.fsPath ?? homedir();
    return new vscode.DebugAdapterExecutable(this.command, ["dap"], { cwd });
  }

  /** If no source is in sight, as after a step into the monitor, it is the one that ran last. */
  private async currentProgram(): Promise<string | undefined> {
    const source = currentSource();
    if (source?.isUntitled) {
      return (await vscode.workspace.save(source.uri))?.fsPath;
    }

    this.latestProgram = source?.uri.fsPath ?? this.latestProgram;
    if (this.latestProgram === undefined) {
      void vscode.window.showErrorMessage(
        "Open a source of the Hawk program that you want to run.",
      );
    }
    return this.latestProgram;
  }
}

export function registerDebugger(context: vscode.ExtensionContext, onHawkFound: () => void): void {
  const launcher = new Launcher(context, onHawkFound);
  context.subscriptions.push(
    vscode.debug.registerDebugConfigurationProvider("hawk", launcher),
    vscode.debug.registerDebugAdapterDescriptorFactory("hawk", launcher),
  );
}
