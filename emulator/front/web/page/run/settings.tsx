// The speed, the size of the display and the checks.  They are kept with the project.
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { changeSettings, project } from "../projects/project";
import { Dialog } from "../widgets/dialog";
import { Drawing } from "../widgets/icon";

const SPEEDS = [0, 1_000_000, 100_000, 10_000, 1000, 100, 10, 2];

/** As in core/machine/parts.h. */
const LARGEST = { rows: 100, columns: 240 };

function speedInWords(speed: number): string {
  return speed === 0 ? "Full speed" : `${speed.toLocaleString("en")} instructions a second`;
}

function SizeField({ name, label }: { name: "rows" | "columns"; label: string }): JSX.Element {
  const take = (input: HTMLInputElement): void => {
    const typed = Math.round(input.valueAsNumber) || project.peek().settings[name];
    const size = Math.min(Math.max(typed, 1), LARGEST[name]);
    input.valueAsNumber = size;
    changeSettings({ [name]: size });
  };

  return (
    <label>
      {label}
      <input
        type="number"
        min={1}
        max={LARGEST[name]}
        value={project.value.settings[name]}
        onChange={(event) => take(event.currentTarget)}
      />
    </label>
  );
}

function SettingsForm(): JSX.Element {
  const { speed, isChecked } = project.value.settings;
  return (
    <div class="run-settings">
      <label>
        Speed
        <select
          value={speed}
          onChange={(event) => changeSettings({ speed: Number(event.currentTarget.value) })}
        >
          {[...new Set([...SPEEDS, speed])].map((each) => (
            <option key={each} value={each}>
              {speedInWords(each)}
            </option>
          ))}
        </select>
      </label>
      <fieldset>
        <legend>
          Display, up to {LARGEST.rows} by {LARGEST.columns}
        </legend>
        <SizeField name="rows" label="Rows" />
        <SizeField name="columns" label="Columns" />
      </fieldset>
      <label>
        <input
          type="checkbox"
          checked={isChecked}
          onChange={(event) => changeSettings({ isChecked: event.currentTarget.checked })}
        />
        Check for mistakes while the program runs
      </label>
      <p class="hint">
        The checks find such things as a register that was not saved, and make a run slower. The
        speed changes at once, and the rest at the next run.
      </p>
    </div>
  );
}

export function SettingsButton(): JSX.Element {
  const isOpen = useSignal(false);
  const setOpen = (value: boolean): void => {
    isOpen.value = value;
  };

  return (
    <>
      <button
        type="button"
        class="quiet settings-button"
        aria-label="Settings"
        title="Speed, display size and checks"
        onClick={() => setOpen(true)}
      >
        <Drawing path="M2 5h6M12 5h2M2 11h2M8 11h6M8 5a2 2 0 1 0 4 0a2 2 0 1 0-4 0M4 11a2 2 0 1 0 4 0a2 2 0 1 0-4 0" />
        <span>Settings</span>
      </button>
      {isOpen.value && (
        <Dialog title="Settings" onClose={() => setOpen(false)}>
          <SettingsForm />
        </Dialog>
      )}
    </>
  );
}
