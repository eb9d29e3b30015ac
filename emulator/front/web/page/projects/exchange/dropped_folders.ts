// The files in a folder that has been dropped.  Browsers have two ways to reach them.  All have
// entries, but Chromium will not read those for a page that is a file; there it has handles.
import { MAX_FILES, Refusal } from "./limits";
import { type ChosenFile, isClutter } from "./reading";

const MAX_ITEMS = 2 * MAX_FILES;

export type DroppedItem =
  | { name: string; file: () => Promise<File> }
  | { name: string; children: () => AsyncIterable<DroppedItem> };

interface ItemWithHandle extends DataTransferItem {
  getAsFileSystemHandle?: () => Promise<FileSystemHandle | null>;
}

function fromHandle(handle: FileSystemHandle): DroppedItem {
  if (handle.kind === "file") {
    return { name: handle.name, file: () => (handle as FileSystemFileHandle).getFile() };
  }

  async function* children(): AsyncIterable<DroppedItem> {
    for await (const child of (handle as FileSystemDirectoryHandle).values()) {
      yield fromHandle(child);
    }
  }
  return { name: handle.name, children };
}

function fromEntry(entry: FileSystemEntry): DroppedItem {
  if (entry.isFile) {
    const file = (): Promise<File> =>
      new Promise((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
    return { name: entry.name, file };
  }

  async function* children(): AsyncIterable<DroppedItem> {
    const reader = (entry as FileSystemDirectoryEntry).createReader();
    const readSome = (): Promise<FileSystemEntry[]> =>
      new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    for (let some = await readSome(); some.length > 0; some = await readSome()) {
      yield* some.map(fromEntry);
    }
  }
  return { name: entry.name, children };
}

/** It must be called during the drop's event. */
export async function droppedFolder(
  item: ItemWithHandle,
  entry: FileSystemEntry,
): Promise<DroppedItem> {
  const needsHandle = location.protocol === "file:";
  const handle = needsHandle ? await item.getAsFileSystemHandle?.() : undefined;
  return handle ? fromHandle(handle) : fromEntry(entry);
}

export async function filesUnder(folder: DroppedItem): Promise<ChosenFile[]> {
  const chosen: ChosenFile[] = [];
  const queue = [{ path: folder.name, item: folder }];
  for (const { path, item } of queue) {
    if ("file" in item) {
      chosen.push({ path, contents: await item.file() });
      continue;
    }

    for await (const child of item.children()) {
      if (!isClutter(child.name)) {
        queue.push({ path: `${path}/${child.name}`, item: child });
      }
      if (queue.length > MAX_ITEMS) {
        throw new Refusal(`there are more than ${MAX_ITEMS} files and folders`);
      }
    }
  }
  return chosen;
}
