import type { JSX } from "preact";
import { Dialog } from "../../widgets/dialog";
import { type Example, LARGER_EXAMPLES, openExample, SHORT_EXAMPLES } from "../examples";
import { closeDialog } from "./dialogs";

function ExampleList({ examples }: { examples: readonly Example[] }): JSX.Element {
  const choose = (example: Example): void => {
    closeDialog();
    openExample(example);
  };

  return (
    <ul class="example-list">
      {examples.map((example) => (
        <li key={example.name}>
          <button type="button" class="quiet item" onClick={() => choose(example)}>
            <span class="item-name">{example.name}</span>{" "}
            <span class="item-note">{example.about}</span>
          </button>
        </li>
      ))}
    </ul>
  );
}

export function ExamplesDialog(): JSX.Element {
  return (
    <Dialog title="Examples" onClose={closeDialog}>
      <p class="hint">Each opens as a project of its own. Your work stays as it is.</p>
      <h3 class="list-heading">One idea at a time</h3>
      <ExampleList examples={SHORT_EXAMPLES} />
      <h3 class="list-heading">Larger programs, and an exercise</h3>
      <ExampleList examples={LARGER_EXAMPLES} />
    </Dialog>
  );
}
