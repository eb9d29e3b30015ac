// The Hawk's display and keyboard, as a tab of the terminal.
//
// The tab outlives its run, so that the output can still be read, and the next run takes it over.
import * as vscode from "vscode";
import { type Picture, Screen } from "./screen";

const CONTROL_C = "\x03";
const PAGES_BY_KEY = new Map([
  ["\x1b[5~", -1],
  ["\x1b[6~", 1],
]);

/** The adapter has only this one. */
const THREAD_ID = 1;

class Display implements vscode.Pseudoterminal {
  private readonly writer = new vscode.EventEmitter<string>();
  readonly onDidWrite = this.writer.event;

  private readonly screen = new Screen();
  private terminal: vscode.Terminal | undefined;
  private isOpen = false;

  /** The run that the keys go to. */
  session: vscode.DebugSession | undefined;

  takeOver(session: vscode.DebugSession): void {
    this.session = session;
    this.screen.isFollowing = true;
    this.draw({ rows: 0, columns: 0, lines: [] });
  }

  draw(picture: Picture): void {
    this.screen.show(picture);
    this.paint();
  }

  /** Shows the tab, and gives it the keyboard. */
  reveal(): void {
    this.terminal ??= vscode.window.createTerminal({
      name: "Hawk display",
      iconPath: new vscode.ThemeIcon("vm"),
      pty: this,
      isTransient: true,
    });
    this.terminal.show();
  }

  open(size: vscode.TerminalDimensions | undefined): void {
    this.isOpen = true;
    this.setDimensions(size ?? { rows: 24, columns: 80 });
  }

  close(): void {
    this.isOpen = false;
    this.terminal = undefined;
  }

  setDimensions(size: vscode.TerminalDimensions): void {
    this.screen.resize(size);
    this.paint();
  }

  handleInput(keys: string): void {
    const pages = PAGES_BY_KEY.get(keys);
    if (pages !== undefined && this.screen.isClipped) {
      this.screen.scroll(pages);
      this.paint();
    } else if (keys === CONTROL_C) {
      this.request("pause", { threadId: THREAD_ID });
    } else {
      this.screen.isFollowing = true;
      this.request("hawk/type", { text: keys.replace(/\r\n?/g, "\n") });
    }
  }

  private paint(): void {
    if (this.isOpen) {
      this.writer.fire(this.screen.paint());
    }
  }

  private request(command: string, parameters: object): void {
    this.session?.customRequest(command, parameters).then(undefined, (error: Error) => {
      vscode.window.setStatusBarMessage(`Hawk: ${error.message}`, 5000);
    });
  }
}

export function registerDisplays(context: vscode.ExtensionContext): void {
  // There is more than one only if programs have run at the same time.
  const displays: Display[] = [];

  function displayOf(session: vscode.DebugSession | undefined): Display | undefined {
    return displays.find((display) => display.session === session);
  }

  function newDisplay(): Display {
    const display = new Display();
    displays.push(display);
    return display;
  }

  function draw({ session, event, body }: vscode.DebugSessionCustomEvent): void {
    if (session.type !== "hawk" || event !== "hawk/display" || ended.has(session)) {
      return;
    }

    let display = displayOf(session);
    if (display === undefined) {
      display = displayOf(undefined) ?? newDisplay();
      display.takeOver(session);
      display.reveal();
    }
    display.draw(body);
  }

  function release(session: vscode.DebugSession): void {
    ended.add(session);
    const display = displayOf(session);
    if (display !== undefined) {
      display.session = undefined;
    }
  }

  function reveal(): void {
    const display = displayOf(vscode.debug.activeDebugSession) ?? displays[0];
    if (display === undefined) {
      void vscode.window.showInformationMessage("Press F5 in a SMAL file to run it on the Hawk.");
    } else {
      display.reveal();
    }
  }

  const ended = new WeakSet<vscode.DebugSession>();
  context.subscriptions.push(
    vscode.debug.onDidReceiveDebugSessionCustomEvent(draw),
    vscode.debug.onDidTerminateDebugSession(release),
    vscode.commands.registerCommand("hawk.showDisplay", reveal),
  );
}
