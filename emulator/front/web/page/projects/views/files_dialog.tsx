// Every file of the open project, with those in folders and those that have been deleted.
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { shownPath } from "../../navigation";
import { announce } from "../../notices";
import { Dialog } from "../../widgets/dialog";
import { downloadFile, downloadProjects } from "../exchange/downloads";
import { deleteFile, eraseDeletedFile, restoreFile } from "../files";
import { project } from "../library";
import { orderedPaths } from "../names";
import { DeletedRow, IconButton, Rows, UndoBar } from "./controls";
import { closeDialog } from "./dialogs";
import { askForNewFile, askToRename } from "./file_naming";
import { pickFiles } from "./file_pickers";
import { FolderWarning } from "./folder_warning";

export function FilesDialog(): JSX.Element {
  const { name, files, deletedFiles } = project.value;
  const deleted = [...deletedFiles].sort(([, one], [, other]) => other.deletedAt - one.deletedAt);
  const lastDeletedId = useSignal("");
  const lastDeleted = deletedFiles.get(lastDeletedId.value);

  const show = (path: string): void => {
    closeDialog();
    shownPath.value = path;
  };
  const create = (): void => {
    closeDialog();
    askForNewFile();
  };
  const remove = (path: string): void => {
    lastDeletedId.value = deleteFile(path);
  };
  const restore = (id: string, path: string): void => {
    restoreFile(id);
    announce(`Restored ${path}.`);
  };

  const fileRow = (path: string): JSX.Element => (
    <>
      <button type="button" class="quiet item" onClick={() => show(path)}>
        <span class="item-name">{path}</span>
      </button>
      <IconButton icon="rename" label={`Rename ${path}`} onClick={() => askToRename(path)} />
      <IconButton
        icon="download"
        label={`Download ${path}`}
        onClick={() => downloadFile(path, files.get(path) ?? "")}
      />
      <IconButton icon="delete" label={`Delete ${path}`} onClick={() => remove(path)} />
    </>
  );

  return (
    <Dialog title={`Files of ${name}`} onClose={closeDialog}>
      <div class="button-row">
        <button type="button" onClick={create}>
          New file
        </button>
        <button type="button" onClick={() => pickFiles("open project")}>
          Add files…
        </button>
        <button type="button" onClick={() => void downloadProjects([project.peek()])}>
          Download as a zip
        </button>
      </div>
      <FolderWarning />
      <Rows label="Files" items={orderedPaths(files)} row={fileRow} />
      {deleted.length > 0 && (
        <>
          <h3 class="list-heading">Deleted or replaced</h3>
          <Rows
            label="Deleted files"
            items={deleted}
            row={([id, { path, deletedAt }]) => (
              <DeletedRow
                name={path}
                deletedAt={deletedAt}
                onRestore={() => restore(id, path)}
                onErase={() => eraseDeletedFile(id)}
              />
            )}
          />
        </>
      )}
      <UndoBar
        name={lastDeleted?.path}
        onUndo={() => restore(lastDeletedId.value, lastDeleted?.path ?? "")}
      />
    </Dialog>
  );
}
