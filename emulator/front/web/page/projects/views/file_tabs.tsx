// The row above the editor.  A file in a folder, or a built-in one, has a tab only while it is shown.
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { shownPath } from "../../navigation";
import { notify } from "../../notices";
import { Drawing } from "../../widgets/icon";
import { deleteFile, restoreFile } from "../files";
import { openId, openProject, project } from "../library";
import { baseName, orderedPaths, quoted } from "../names";
import { ICONS, IconButton } from "./controls";
import { showDialog } from "./dialogs";
import { askForNewFile, askToRename, FileNaming } from "./file_naming";
import "../../widgets/tabs.css";

const MOST_TABS = 24;

function deleteWithUndo(path: string): void {
  const projectId = openId.peek();
  const id = deleteFile(path);
  const undo = (): void => {
    openProject(projectId);
    restoreFile(id);
  };
  notify(`Deleted ${quoted(path)}. It is kept under Files.`, { label: "Undo", run: undo });
}

export function FileTabs(): JSX.Element {
  const row = useRef<HTMLDivElement>(null);
  const isUsingKeys = useRef(false);
  const { files } = project.value;
  const shown = shownPath.value;

  const paths = orderedPaths(files)
    .filter((path) => !path.includes("/"))
    .slice(0, MOST_TABS);
  if (shown !== "" && !paths.includes(shown)) {
    paths.push(shown);
  }

  // Only the row scrolls: scrollIntoView would move a narrow window too, at each step of a run.
  useLayoutEffect(() => {
    const tab = row.current?.querySelector<HTMLElement>("[aria-selected=true]");
    if (tab && row.current) {
      const least = tab.offsetLeft + tab.offsetWidth + 32 - row.current.clientWidth;
      row.current.scrollLeft = Math.min(Math.max(row.current.scrollLeft, least), tab.offsetLeft);
    }
    if (isUsingKeys.current) {
      tab?.focus();
    }
    isUsingKeys.current = false;
  }, [shown]);

  const takeKey = (event: KeyboardEvent): void => {
    const index = paths.indexOf(shown);
    const target = new Map([
      ["ArrowLeft", paths.at(index - 1)],
      ["ArrowRight", paths[(index + 1) % paths.length]],
      ["Home", paths[0]],
      ["End", paths.at(-1)],
    ]).get(event.key);

    if (target !== undefined) {
      event.preventDefault();
      isUsingKeys.current = target !== shown;
      shownPath.value = target;
    } else if (event.key === "F2" && files.has(shown)) {
      event.preventDefault();
      askToRename(shown);
    } else if (event.key === "Delete" && files.has(shown)) {
      isUsingKeys.current = true;
      deleteWithUndo(shown);
    }
  };

  const tab = (path: string): JSX.Element => (
    <button
      type="button"
      role="tab"
      key={path}
      aria-selected={path === shown}
      tabIndex={path === shown ? 0 : -1}
      onClick={() => {
        shownPath.value = path;
      }}
      onDblClick={() => files.has(path) && askToRename(path)}
    >
      {files.has(path) ? path : baseName(path)}
      {!files.has(path) && <span class="badge"> built in, read-only</span>}
    </button>
  );

  return (
    <div class="file-tabs">
      {paths.length === 0 && <p class="hint">This project has no files yet.</p>}
      {paths.length > 0 && (
        <div ref={row} role="tablist" aria-label="Files" onKeyDown={takeKey}>
          {paths.map(tab)}
        </div>
      )}
      <IconButton icon="add" label="New file" onClick={askForNewFile} />
      <button
        type="button"
        class="quiet all-files"
        title="Rename, delete, add or download files"
        onClick={() => showDialog("Files")}
      >
        <Drawing path={ICONS.folder} />
        Files
        {files.size > 1 && (
          <span class="badge" aria-hidden="true">
            {files.size}
          </span>
        )}
      </button>
      <FileNaming />
    </div>
  );
}
