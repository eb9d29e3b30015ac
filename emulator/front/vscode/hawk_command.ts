// Finds the `hawk` command, and tells the user what to do if it will not serve.
import { execFile } from "node:child_process";
import { homedir } from "node:os";
import { isAbsolute, join } from "node:path";
import { promisify } from "node:util";
import * as vscode from "vscode";

export const PATH_SETTING = "hawk.path";

const PATIENCE_MS = 30_000;

type Server = "lsp" | "dap";

/** VS Code leaves out what an untrusted workspace says, since package.json restricts the setting. */
function configuredCommand(): string {
  const path = vscode.workspace.getConfiguration().get<string>(PATH_SETTING)?.trim() || "hawk";
  if (path.startsWith("~/")) {
    return join(homedir(), path.slice(2));
  }
  return path;
}

async function problemWith(command: string, server: Server): Promise<string | undefined> {
  // A relative path could lead to a file of whatever folder is open, trusted or not.
  if (/[\\/]/.test(command) && !isAbsolute(command)) {
    return `The setting ${PATH_SETTING} must be a full path, and ${command} is not.`;
  }

  try {
    const options = { cwd: homedir(), timeout: PATIENCE_MS };
    const { stdout } = await promisify(execFile)(command, ["--help"], options);
    if (stdout.includes(`hawk ${server}`)) {
      return undefined;
    }
    return `The command ${command} is too old for this extension, or is not the Hawk toolchain's.`;
  } catch (error) {
    const { code, signal } = error as { code?: string | number; signal?: string };
    if (code === "ENOENT") {
      return `The command ${command} was not found.`;
    }
    if (code === "EACCES") {
      return `${command} is not a program that can be run.`;
    }
    return `The command ${command} --help failed (${signal ?? code}).`;
  }
}

async function offerHelp(context: vscode.ExtensionContext, problem: string): Promise<void> {
  const explain = "How to Install";
  const configure = "Set Its Path";
  const choice = await vscode.window.showErrorMessage(
    `${problem} To get hawk, run "make && sudo make install" in the Hawk toolchain's folder.`,
    explain,
    configure,
  );

  if (choice === explain) {
    const page = vscode.Uri.joinPath(context.extensionUri, "readme.md");
    await vscode.commands.executeCommand("markdown.showPreview", page);
  } else if (choice === configure) {
    await vscode.commands.executeCommand("workbench.action.openSettings", PATH_SETTING);
  }
}

/** Gives the command if it has that server, or else shows a message and gives nothing. */
export async function findHawk(
  context: vscode.ExtensionContext,
  server: Server,
): Promise<string | undefined> {
  const command = configuredCommand();
  const problem = await problemWith(command, server);
  if (problem === undefined) {
    return command;
  }

  void offerHelp(context, problem);
  return undefined;
}
