import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { ACTION_GROUPS, keyName } from "./editor/actions";
import { embedded } from "./embedded";
import { ACTIONS, type RunAction } from "./run/actions";
import { Dialog } from "./widgets/dialog";
import "./help.css";

type KeyRow = readonly [name: string, keys: string];

function runningKeys(): KeyRow[] {
  return Object.values<RunAction>(ACTIONS).map(({ name, keys }) => [
    name,
    (keys[0] ?? "").replace("Control", "Ctrl"),
  ]);
}

function writingKeys(): KeyRow[] {
  return ACTION_GROUPS.flat().map((action) => [action.label, keyName(action)]);
}

function Keys({ title, rows }: { title: string; rows: KeyRow[] }): JSX.Element {
  return (
    <table>
      <caption>{title}</caption>
      <tbody>
        {rows.map(([name, keys]) => (
          <tr key={name}>
            <th scope="row">{name}</th>
            <td>
              <kbd>{keys}</kbd>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function HelpText(): JSX.Element {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: with the focus here, it opens at its top
    <section class="help" aria-label="How to use this page" tabIndex={0}>
      <p>
        The Hawk is a 32-bit teaching computer. Douglas W. Jones of the University of Iowa designed
        it and its assembly language, SMAL. This is an independent implementation.
      </p>
      <ul>
        <li>Point at any instruction or name in the source to read about it.</li>
        <li>Click to the left of a line’s number to make a run stop there.</li>
        <li>Drag the timeline to go back to any step of the run.</li>
        <li>Choose any value in Stack or Memory to go to the line that last wrote it.</li>
        <li>
          To leave the source by keyboard, press <kbd>Esc</kbd> and then <kbd>Tab</kbd>. Either key
          leaves the display.
        </li>
        <li>Your work is saved only in this browser. Download what matters from Files.</li>
      </ul>
      <div class="help-keys">
        <Keys title="Running" rows={runningKeys()} />
        <Keys title="Writing" rows={writingKeys()} />
      </div>
      <details>
        <summary>Licences of the libraries in this page</summary>
        <pre>{embedded.notices}</pre>
      </details>
    </section>
  );
}

export function HelpButton(): JSX.Element {
  const isOpen = useSignal(false);
  const setOpen = (value: boolean): void => {
    isOpen.value = value;
  };

  return (
    <>
      <button type="button" class="quiet" onClick={() => setOpen(true)}>
        Help
      </button>
      {isOpen.value && (
        <Dialog title="Help" onClose={() => setOpen(false)}>
          <HelpText />
        </Dialog>
      )}
    </>
  );
}
