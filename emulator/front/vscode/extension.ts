// The extension for VS Code.  What it knows of SMAL and the Hawk, beyond colours and which files
// are ours, it asks of `hawk lsp` and `hawk dap`.
import type * as vscode from "vscode";
import { registerDisplays } from "./display";
import { watchFileTypes } from "./file_types";
import { LanguageServer } from "./language_server";
import { registerDebugger } from "./launching";
import { registerStepsBack } from "./stepping_back";

let server: LanguageServer | undefined;

export function activate(context: vscode.ExtensionContext): void {
  server = new LanguageServer(context);
  watchFileTypes(context, () => server?.want());
  registerDebugger(context, () => server?.startIfStopped());
  registerDisplays(context);
  registerStepsBack(context);
}

export async function deactivate(): Promise<void> {
  await server?.stop();
}
