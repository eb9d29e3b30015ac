// What the user is told about the storage.
import { signal } from "@preact/signals";
import { notify } from "../../notices";
import { download, downloadProjects } from "../exchange/downloads";
import { livingProjects } from "../library";
import { counted } from "../names";
import { recall, remember } from "./memos";
import type { Unreadable } from "./stored_form";

const TOLD_KEY = "hawk-unreadable";

/** Why the latest save failed, or "". */
export const saveFailure = signal("");

let dismissFailure = (): void => {};

export function downloadAll(): void {
  void downloadProjects(livingProjects());
}

export function reportSaveFailure(error: unknown): void {
  const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
  const cause = isFull
    ? "the browser’s storage is full. Erasing deleted projects may make room"
    : "the browser refuses this page its storage";
  const text = `Your work is not being saved: ${cause}. Download it before you close this tab.`;

  if (saveFailure.peek() !== text) {
    dismissFailure();
    saveFailure.value = text;
    dismissFailure = notify(text, { label: "Download my work", run: downloadAll });
  }
}

export function reportSaveSuccess(): void {
  saveFailure.value = "";
  dismissFailure();
}

// ---- Records that cannot be read ----

const unreadable = new Map<string, { kind: Unreadable; record: unknown }>();

/** Sentences about them, or "" if there are none. */
export const unreadableText = signal("");

export function noteUnreadable(key: string, kind: Unreadable, record: unknown): void {
  unreadable.set(key, { kind, record });
}

export function downloadUnreadable(): void {
  const text = JSON.stringify([...unreadable], undefined, 1);
  download("hawk-unreadable.json", new Blob([text], { type: "application/json" }));
}

/** The notice is given once.  The list of projects goes on saying it. */
export function reportUnreadable(): void {
  const sentence = (kind: Unreadable, cause: string): string => {
    const count = [...unreadable.values()].filter((each) => each.kind === kind).length;
    const verb = count === 1 ? "is" : "are";
    return count
      ? `${counted(count, "saved project")} ${verb} ${cause}, and ${verb} left alone. `
      : "";
  };
  const text =
    sentence("damaged", "damaged") + sentence("newer", "from a newer version of this page");
  unreadableText.value = text.trim();

  const keys = [...unreadable.keys()].sort().join();
  if (text !== "" && recall(TOLD_KEY) !== keys) {
    remember(TOLD_KEY, keys);
    notify(text.trim(), { label: "Download the data", run: downloadUnreadable });
  }
}
