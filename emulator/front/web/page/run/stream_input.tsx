// What the stream device reads: typed text, a file of the project, or a file from the computer.
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { notify } from "../notices";
import { changeSettings, project } from "../projects/project";
import { uploadedInput } from "./building";

const MOST_UPLOADED_MEGABYTES = 16;
const MOST_TYPED_CHARACTERS = 100_000;

/** No path of a project starts with a slash. */
const UPLOADED = "/uploaded";

async function takeUpload(input: HTMLInputElement): Promise<void> {
  const file = input.files?.[0];
  input.value = "";
  if (!file) {
    return;
  }
  if (file.size > MOST_UPLOADED_MEGABYTES << 20) {
    notify(`${file.name} is too large for input. The most is ${MOST_UPLOADED_MEGABYTES} MB.`);
    return;
  }

  try {
    uploadedInput.value = { name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) };
  } catch {
    notify(`${file.name} could not be read.`);
  }
}

function choose(choice: string): void {
  if (choice !== UPLOADED) {
    uploadedInput.value = undefined;
    changeSettings({ inputPath: choice });
  }
}

export function StreamInput(): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  const { files, settings } = project.value;
  const upload = uploadedInput.value;
  const path = files.has(settings.inputPath) ? settings.inputPath : "";

  return (
    <section aria-label="Input">
      <div class="stream-heading">
        <h2>Input</h2>
        <select
          aria-label="Where the input comes from"
          value={upload ? UPLOADED : path}
          onChange={(event) => choose(event.currentTarget.value)}
        >
          <option value="">The text below</option>
          {upload && <option value={UPLOADED}>{upload.name} (uploaded)</option>}
          {[...files.keys()].sort().map((each) => (
            <option key={each} value={each}>
              {each}
            </option>
          ))}
        </select>
        <button type="button" onClick={() => picker.current?.click()}>
          Upload…
        </button>
        <input
          type="file"
          hidden
          ref={picker}
          onChange={(event) => void takeUpload(event.currentTarget)}
        />
      </div>
      {!upload && path === "" && (
        <textarea
          aria-label="Input text"
          placeholder="Text for the program to read from the stream device"
          rows={2}
          spellcheck={false}
          maxLength={MOST_TYPED_CHARACTERS}
          value={settings.inputText}
          onInput={(event) => changeSettings({ inputText: event.currentTarget.value })}
        />
      )}
    </section>
  );
}
