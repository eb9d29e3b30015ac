// The projects in IndexedDB, by id.  A save reads, merges and writes in one transaction, so no tab
// can write over what it has not seen.  Any of these fails if the browser refuses or has no room.
import { type IDBPDatabase, openDB } from "idb";
import { mergeProjects } from "./merge";
import { fromStored, type Revision, toStored } from "./stored_form";

const DATABASE = "hawk";
const STORE = "projects";

let opening: Promise<IDBPDatabase> | undefined;

function closeDatabase(): void {
  opening?.then((database) => database.close()).catch(() => {});
  opening = undefined;
}

/** After a failure, the next job starts afresh, in case it was the connection that failed. */
async function withDatabase<Result>(
  job: (database: IDBPDatabase) => Promise<Result>,
): Promise<Result> {
  try {
    opening ??= openDB(DATABASE, undefined, {
      upgrade: (database) => void database.createObjectStore(STORE),
      blocking: closeDatabase,
      terminated: closeDatabase,
    });
    return await job(await opening);
  } catch (error) {
    closeDatabase();
    throw error;
  }
}

/** Of one project, or of all.  Each arrives by itself, so the page is never held up for long. */
export function readRecords(id?: string): Promise<Map<IDBValidKey, unknown>> {
  return withDatabase(async (database) => {
    const records = new Map<IDBValidKey, unknown>();
    let cursor = await database.transaction(STORE).store.openCursor(id);
    while (cursor) {
      records.set(cursor.key, cursor.value);
      cursor = await cursor.continue();
    }
    return records;
  });
}

function merged(base: Revision | undefined, mine: Revision, stored: unknown): Revision | undefined {
  if (stored === undefined) {
    return mine;
  }

  const theirs = fromStored(mine.project.id, stored);
  if (typeof theirs === "string") {
    return undefined;
  }
  if (theirs.id === base?.id) {
    return mine;
  }

  const common = base?.project ?? { ...mine.project, files: new Map() };
  const project = mergeProjects(common, mine.project, theirs.project);
  return project && { id: `${mine.id}-merged`, project };
}

/** Gives what was written; or undefined, if what is stored must be left as it is. */
export function writeProject(
  base: Revision | undefined,
  mine: Revision,
): Promise<Revision | undefined> {
  return withDatabase(async (database) => {
    const { store, done } = database.transaction(STORE, "readwrite");
    const write = async (): Promise<Revision | undefined> => {
      const result = merged(base, mine, await store.get(mine.project.id));
      if (result) {
        await store.put(toStored(result), mine.project.id);
      }
      return result;
    };

    const [written] = await Promise.all([write(), done]);
    return written;
  });
}

/** It stays if another tab has changed it since. */
export function eraseProject(base: Revision): Promise<void> {
  return withDatabase(async (database) => {
    const { store, done } = database.transaction(STORE, "readwrite");
    const erase = async (): Promise<void> => {
      const theirs = fromStored(base.project.id, await store.get(base.project.id));
      if (typeof theirs !== "string" && (theirs.id === base.id || theirs.project.deletedAt > 0)) {
        await store.delete(base.project.id);
      }
    };
    await Promise.all([erase(), done]);
  });
}
