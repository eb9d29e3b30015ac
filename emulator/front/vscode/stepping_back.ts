// The two steps backwards that the protocol lacks.  package.json puts them on the debug toolbar.
import * as vscode from "vscode";

async function step(request: string): Promise<void> {
  const session = vscode.debug.activeDebugSession;
  if (session?.type === "hawk") {
    await session.customRequest(request, {});
  }
}

export function registerStepsBack(context: vscode.ExtensionContext): void {
  context.subscriptions.push(
    vscode.commands.registerCommand("hawk.stepBackInto", () => step("hawk/stepBackIn")),
    vscode.commands.registerCommand("hawk.stepBackOut", () => step("hawk/stepBackOut")),
  );
}
