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
    this.screen.hint = "";
    this.draw({ rows: 0, columns: 0, lines: [] });
  }

  draw(picture: Picture): void {
    this.screen.show(picture);
    this.paint();
  }

  pointToConsole(): void {
    this.screen.hint = "The program has written to the Debug Console.";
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
    if (pages !== undefined && this.screen.hidesRows) {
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

/** As much of a message from the adapter as matters here. */
type AdapterMessage =
  | { event: "hawk/display"; body: Picture }
  | { event: "output"; body: { category?: string } }
  | { event?: undefined };

/** There is more than one only if programs have run at the same time. */
class Displays implements vscode.DebugAdapterTrackerFactory {
  private readonly all: Display[] = [];

  createDebugAdapterTracker(session: vscode.DebugSession): vscode.DebugAdapterTracker {
    return {
      onDidSendMessage: (message: AdapterMessage): void => {
        if (message.event === "hawk/display") {
          this.claim(session).draw(message.body);
        } else if (message.event === "output" && message.body.category === "stdout") {
          this.of(session)?.pointToConsole();
        }
      },
    };
  }

  release(session: vscode.DebugSession): void {
    const display = this.of(session);
    if (display !== undefined) {
      display.session = undefined;
    }
  }

  reveal(): void {
    const display = this.of(vscode.debug.activeDebugSession) ?? this.all[0];
    if (display === undefined) {
      void vscode.window.showInformationMessage("Press F5 in a SMAL file to run it on the Hawk.");
    } else {
      display.reveal();
    }
  }

  private of(session: vscode.DebugSession | undefined): Display | undefined {
    return this.all.find((display) => display.session === session);
  }

  private claim(session: vscode.DebugSession): Display {
    let display = this.of(session) ?? this.of(undefined);
    if (display === undefined) {
      display = new Display();
      this.all.push(display);
    }

    if (display.session !== session) {
      display.takeOver(session);
      display.reveal();
    }
    return display;
  }
}

export function registerDisplays(context: vscode.ExtensionContext): void {
  const displays = new Displays();
  context.subscriptions.push(
    vscode.debug.registerDebugAdapterTrackerFactory("hawk", displays),
    vscode.debug.onDidTerminateDebugSession((session) => displays.release(session)),
    vscode.commands.registerCommand("hawk.showDisplay", () => displays.reveal()),
  );
}
