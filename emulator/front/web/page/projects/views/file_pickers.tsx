// The browser's own dialogs for choosing files.  Buttons elsewhere open them, with `pickFiles`.
import type { JSX } from "preact";
import { type Destination, importFiles } from "../exchange/importing";
import { closeDialog } from "./dialogs";

const IDS: Record<Destination, string> = {
  "new project": "files-to-open",
  "open project": "files-to-add",
};

export function pickFiles(destination: Destination): void {
  document.getElementById(IDS[destination])?.click();
}

export function FilePicker({ destination }: { destination: Destination }): JSX.Element {
  const take = (input: HTMLInputElement): void => {
    const chosen = [...(input.files ?? [])].map((file) => ({ path: file.name, contents: file }));
    input.value = "";
    closeDialog();
    void importFiles(chosen, destination);
  };

  return (
    <input
      type="file"
      id={IDS[destination]}
      multiple
      hidden
      onChange={(event) => take(event.currentTarget)}
    />
  );
}
