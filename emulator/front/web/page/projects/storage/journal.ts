// A tab that is closing cannot wait for IndexedDB.  So it leaves what is not yet saved in
// localStorage, which takes it at once, and the next visit saves it.
import { asList, asObject, BadField } from "../fields";
import { newId } from "../model";
import { fromStored, type Revision, toStored, type Unreadable } from "./stored_form";

const PREFIX = "hawk-unsaved-";
const OWN_KEY = PREFIX + newId();

export interface JournalEntry {
  mine: Revision;
  base: Revision | undefined;
  /** The save that was under way, which may or may not have been finished. */
  sent: Revision | undefined;
}

/** The journals whose contents this tab answers for. */
const heldKeys = new Set<string>();

export function clearJournal(): void {
  for (const key of heldKeys) {
    localStorage.removeItem(key);
  }
  heldKeys.clear();
}

export function writeJournal(entries: readonly JournalEntry[]): void {
  const stored = entries.map(({ mine, base, sent }) => ({
    id: mine.project.id,
    mine: toStored(mine),
    base: base && toStored(base),
    sent: sent && toStored(sent),
  }));

  try {
    localStorage.setItem(OWN_KEY, JSON.stringify(stored));
  } catch {
    // The save that is under way is then the only hope.  If that has failed, the user knows.
    return;
  }
  heldKeys.delete(OWN_KEY);
  clearJournal();
  heldKeys.add(OWN_KEY);
}

class NewerEntry extends Error {}

function asEntry(value: unknown): JournalEntry {
  const entry = asObject(value, "entry");
  const [mine, base, sent] = [entry.mine, entry.base, entry.sent].map((stored) => {
    const revision = fromStored(entry.id, stored);
    return typeof revision === "string" ? undefined : revision;
  });

  if (!mine) {
    throw fromStored(entry.id, entry.mine) === "newer" ? new NewerEntry() : new BadField("mine");
  }
  return { mine, base, sent };
}

function journalKeys(): string[] {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
  } catch {
    return [];
  }
}

/** What other visits left.  A journal that cannot be read is left alone, and is given to `keep`. */
export function takeJournals(
  keep: (key: string, kind: Unreadable, text: string) => void,
): JournalEntry[] {
  return journalKeys().flatMap((key) => {
    const text = localStorage.getItem(key) ?? "[]";
    try {
      const entries = asList(JSON.parse(text), "journal").map(asEntry);
      heldKeys.add(key);
      return entries;
    } catch (error) {
      keep(key, error instanceof NewerEntry ? "newer" : "damaged", text);
      return [];
    }
  });
}
