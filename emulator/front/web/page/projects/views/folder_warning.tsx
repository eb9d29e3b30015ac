import type { JSX } from "preact";
import { folderWarning } from "../exchange/folder_check";
import { project } from "../library";

/** It goes under a button that downloads the open project. */
export function FolderWarning(): JSX.Element {
  const warning = folderWarning.value;
  return (
    <div aria-live="polite">
      {warning?.files === project.value.files && <p class="folder-warning">{warning.text}</p>}
    </div>
  );
}
