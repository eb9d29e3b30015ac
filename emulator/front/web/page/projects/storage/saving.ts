// Keeping the library and the storage alike.
//
// For each project there is a base: the revision that this tab last read or wrote.  A project that
// is not its base is unsaved, and a save starts at once.  If another tab has written since the base,
// the two are merged; if they cannot be, this tab's version becomes a project of its own.  After a
// save the other tabs are told, and each takes up the change unless it has one of its own to merge.
// Reads and saves take turns, so a base never changes in the middle of one.
import { batch, effect, signal, untracked } from "@preact/signals";
import { breakpoints } from "../../marks";
import { notify } from "../../notices";
import {
  changeProject,
  forgetProject,
  freeProjectName,
  openId,
  projects,
  putProject,
  showSomeFile,
} from "../library";
import { isUntouched, newId, type Project } from "../model";
import { quoted } from "../names";
import { eraseProject, readRecords, writeProject } from "./database";
import { clearJournal, takeJournals, writeJournal } from "./journal";
import { fromStored, type Revision } from "./stored_form";
import {
  noteUnreadable,
  reportSaveFailure,
  reportSaveSuccess,
  reportUnreadable,
  saveFailure,
} from "./troubles";

/** A browser may never answer, and the page must open all the same. */
const PATIENCE_MS = 10_000;

export const isSaving = signal(false);

const bases = new Map<string, Revision>();
const otherTabs = new BroadcastChannel("hawk-projects");

let sent: Revision | undefined;
let isSaveWaiting = false;
let lastTurn = Promise.resolve();

function inTurn(job: () => Promise<void>): Promise<void> {
  lastTurn = lastTurn.then(job).catch(reportSaveFailure);
  return lastTurn;
}

/** True too of one that has been erased here and is still stored. */
function isUnsaved(id: string): boolean {
  return projects.peek().get(id) !== bases.get(id)?.project;
}

function unsavedProjects(): Project[] {
  return [...projects.peek().values()].filter(({ id }) => isUnsaved(id));
}

// ---- Reading ----

function takeUp(revision: Revision): void {
  const { id, name, deletedAt } = revision.project;
  const wasLiving = projects.peek().get(id)?.deletedAt === 0;
  bases.set(id, revision);
  batch(() => {
    putProject(revision.project);
    showSomeFile();
  });

  if (id === openId.peek() && wasLiving && deletedAt > 0) {
    const run = (): void => changeProject({}, id);
    notify(`${quoted(name)} was deleted in another tab.`, { label: "Restore", run });
  }
}

/** Another tab erased it, or the browser cleared its storage.  Only the first is anyone's wish. */
function takeLoss({ project }: Revision): void {
  bases.delete(project.id);
  if (project.deletedAt > 0 && project.id !== openId.peek()) {
    forgetProject(project.id);
  } else {
    saveSoon();
  }
}

/** One project, or all. */
async function read(onlyId?: string): Promise<void> {
  const records = await readRecords(onlyId);
  batch(() => {
    for (const [key, record] of records) {
      const id = String(key);
      const revision = fromStored(key, record);
      if (typeof revision === "string") {
        noteUnreadable(id, revision, record);
      } else if (!isUnsaved(id) && revision.id !== bases.get(id)?.id) {
        takeUp(revision);
      }
    }

    for (const [id, base] of bases) {
      if (id === (onlyId ?? id) && !records.has(id) && !isUnsaved(id)) {
        takeLoss(base);
      }
    }
  });
  reportUnreadable();
}

// ---- Saving ----

function setApart(mine: Project): void {
  const copy = { ...mine, id: newId(), name: freeProjectName(mine.name) };
  const marked = breakpoints.peek();
  bases.delete(mine.id);
  batch(() => {
    forgetProject(mine.id);
    putProject(copy);
    if (openId.peek() === mine.id) {
      openId.value = copy.id;
    }
  });

  breakpoints.value = marked;
  notify(
    `${quoted(mine.name)} was changed outside this tab too. Both versions are kept, ` +
      `and this one is now ${quoted(copy.name)}.`,
  );
}

async function save(id: string): Promise<void> {
  const base = bases.get(id);
  const mine = projects.peek().get(id);
  if (!mine) {
    if (base) {
      await eraseProject(base);
    }
    bases.delete(id);
    return;
  }

  sent = { id: newId(), project: mine };
  const written = await writeProject(base, sent);
  const latest = projects.peek().get(id);
  if (!written) {
    setApart(latest ?? mine);
    await read(id);
  } else if (written.project !== mine && latest === mine) {
    takeUp(written);
  } else {
    // After a merge that this tab has not taken up, the ids differ, so the next save merges again.
    bases.set(id, sent);
  }
}

async function saveAll(): Promise<void> {
  isSaveWaiting = false;
  const erased = [...bases.keys()].filter((id) => !projects.peek().has(id));
  const failures: unknown[] = [];
  for (const id of [...erased, ...unsavedProjects().map((each) => each.id)]) {
    try {
      await save(id);
      otherTabs.postMessage(id);
    } catch (error) {
      failures.push(error);
    }
    sent = undefined;
  }

  isSaving.value = isSaveWaiting;
  if (failures.length > 0) {
    reportSaveFailure(failures[0]);
    return;
  }

  reportSaveSuccess();
  if (!isSaveWaiting) {
    clearJournal();
  }
}

function saveSoon(): void {
  if (!isSaveWaiting) {
    isSaveWaiting = true;
    isSaving.value = true;
    void inTurn(saveAll);
  }
}

// ---- Leaving and coming back ----

function leaveJournal(): void {
  const entries = unsavedProjects().map((project) => ({
    mine: { id: "", project },
    base: bases.get(project.id),
    sent: sent?.project.id === project.id ? sent : undefined,
  }));
  if (entries.length > 0) {
    writeJournal(entries);
  }
}

function recoverJournals(): void {
  for (const entry of takeJournals(noteUnreadable)) {
    const { project } = entry.mine;
    if (isUnsaved(project.id)) {
      putProject({ ...project, id: newId(), name: freeProjectName(project.name) });
      continue;
    }

    const wasFinished = entry.sent && bases.get(project.id)?.id.startsWith(entry.sent.id);
    const base = wasFinished ? entry.sent : entry.base;
    bases.delete(project.id);
    if (base) {
      bases.set(project.id, base);
    }
    putProject(project);
  }
  reportUnreadable();
}

function catchUp(): void {
  void inTurn(read);
  if (saveFailure.peek() !== "") {
    saveSoon();
  }
}

function warnOfLoss(event: BeforeUnloadEvent): void {
  if (saveFailure.peek() !== "" && !unsavedProjects().every(isUntouched)) {
    event.preventDefault();
  }
}

export async function loadProjects(): Promise<void> {
  const isAnswered = await Promise.race([
    inTurn(read).then(() => true),
    new Promise((resolve) => setTimeout(resolve, PATIENCE_MS)),
  ]);
  if (!isAnswered) {
    reportSaveFailure(undefined);
  }
  recoverJournals();
}

export function startSaving(): void {
  effect(() => {
    const ids = [...projects.value.keys(), ...bases.keys()];
    if (ids.some(isUnsaved)) {
      untracked(saveSoon);
    }
  });

  otherTabs.onmessage = ({ data }): void => void inTurn(() => read(String(data)));
  addEventListener("focus", catchUp);
  addEventListener("pagehide", leaveJournal);
  addEventListener("beforeunload", warnOfLoss);
  document.addEventListener("visibilitychange", leaveJournal);

  // This asks the browser not to clear the storage when it is short of room.  Firefox would prompt.
  if (!navigator.userAgent.includes("Firefox")) {
    navigator.storage?.persist?.().catch(() => {});
  }
}
