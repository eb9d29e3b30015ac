// The Commands tab: a log, and a prompt with history and completion.
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { machineCore } from "../run/session";
import { CommandHistory, commandLog } from "./command_log";
import { awaitsEnd, enterCommand } from "./commands";
import "./debug.css";
import "./commands.css";

interface Completion {
  addition: string;
  /** The first few of `count`. */
  words: string[];
  count: number;
}

const history = new CommandHistory();
const typedLine = signal("");

/** What the last press of Tab found that the word could be, if it could add nothing. */
const choices = signal<{ line: string; text: string } | undefined>(undefined);

async function complete(line: string): Promise<void> {
  const { addition, words, count } = await machineCore.ask<Completion>("completeCommand", { line });
  if (typedLine.peek() !== line) {
    return;
  }

  typedLine.value = line + addition;
  const rest = count > words.length ? ` and ${count - words.length} more` : "";
  const text = count === 0 ? "Nothing starts like that." : words.join("  ") + rest;
  choices.value = { line: line + addition, text: count === 1 ? "" : text };
}

/** Tab completes a word once.  After that, or with no word, it moves on as it does elsewhere. */
function takeKey(event: KeyboardEvent): void {
  const line = typedLine.peek();
  if (event.altKey || event.ctrlKey || event.metaKey || event.shiftKey || event.isComposing) {
    return;
  }

  if (event.key === "ArrowUp" || event.key === "ArrowDown") {
    event.preventDefault();
    typedLine.value = history.move(event.key === "ArrowUp" ? -1 : 1, line);
  } else if (event.key === "Tab" && /\S$/.test(line) && choices.peek()?.line !== line) {
    event.preventDefault();
    void complete(line);
  }
}

function submit(event: Event): void {
  event.preventDefault();
  history.add(typedLine.peek());
  enterCommand(typedLine.peek());
  typedLine.value = "";
  choices.value = undefined;
  document.querySelector(".command-log")?.scrollTo(0, 0);
}

function Log(): JSX.Element {
  const { entries, isCut } = commandLog.value;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so keys must reach it
    <div class="command-log" role="log" aria-label="Commands and their answers" tabIndex={0}>
      <div>
        {entries.length === 0 && (
          <p class="hint">
            The debugger's commands work here. Try <code>break MAIN</code>, <code>continue</code>{" "}
            and <code>print R2</code>, or <code>help</code> for them all.
          </p>
        )}
        {isCut && <p class="hint">Earlier lines are no longer shown.</p>}
        {entries.map(({ id, kind, text }) => (
          <pre key={id} class={`log-${kind}`}>
            {text}
          </pre>
        ))}
      </div>
    </div>
  );
}

function Prompt(): JSX.Element {
  const keysId = useId();
  return (
    <>
      <p class="completions" role="status">
        {choices.value?.line === typedLine.value && choices.value.text}
      </p>
      <form class="view-bar" onSubmit={submit}>
        <input
          aria-label="Command"
          aria-describedby={keysId}
          placeholder={awaitsEnd.value ? "More lines, and then end" : "Type a command"}
          value={typedLine.value}
          maxLength={2000}
          autocapitalize="off"
          autocomplete="off"
          spellcheck={false}
          onInput={(event) => {
            typedLine.value = event.currentTarget.value;
          }}
          onKeyDown={takeKey}
        />
        <button type="submit">Enter</button>
        <span id={keysId} hidden>
          Tab completes a word. Up and Down go through earlier commands.
        </span>
      </form>
    </>
  );
}

export function CommandsPanel(): JSX.Element {
  return (
    <div class="view">
      <Log />
      <Prompt />
    </div>
  );
}
