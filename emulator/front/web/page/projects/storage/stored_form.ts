// A project as it is stored.  Every version of this form must open for ever.
import { asFiles, asList, asObject, asSettings, asText, asTime, BadField } from "../fields";
import { type DeletedFile, type Project, type RunSettings, USUAL_SETTINGS } from "../model";

export const STORED_VERSION = 1;

/** A project as one save left it.  Each save has an id of its own. */
export interface Revision {
  id: string;
  project: Project;
}

export type Unreadable = "damaged" | "newer";

export function toStored({ id, project }: Revision): object {
  return {
    version: STORED_VERSION,
    revision: id,
    name: project.name,
    files: [...project.files],
    settings: project.settings,
    deletedFiles: [...project.deletedFiles],
    origin: project.origin,
    changedAt: project.changedAt,
    deletedAt: project.deletedAt,
  };
}

function asDeletedFile(pair: unknown): [string, DeletedFile] {
  const field = "deletedFiles";
  const [id, file] = asList(pair, field);
  const { path, text, deletedAt } = asObject(file, field);
  return [
    asText(id, field),
    { path: asText(path, field), text: asText(text, field), deletedAt: asTime(deletedAt, field) },
  ];
}

/** A bad setting is no reason to keep someone from their files. */
function settingsOrUsual(value: unknown): RunSettings {
  try {
    return asSettings(value);
  } catch {
    const { inputText } = asObject(value, "settings");
    return { ...USUAL_SETTINGS, inputText: asText(inputText, "settings") };
  }
}

export function fromStored(projectId: unknown, stored: unknown): Revision | Unreadable {
  try {
    const record = asObject(stored, "record");
    if (record.version !== STORED_VERSION) {
      const isNewer = typeof record.version === "number" && record.version > STORED_VERSION;
      return isNewer ? "newer" : "damaged";
    }

    const project = {
      id: asText(projectId, "id"),
      name: asText(record.name, "name"),
      files: asFiles(record.files),
      settings: settingsOrUsual(record.settings),
      deletedFiles: new Map(asList(record.deletedFiles, "deletedFiles").map(asDeletedFile)),
      origin: asText(record.origin, "origin"),
      changedAt: asTime(record.changedAt, "changedAt"),
      deletedAt: asTime(record.deletedAt, "deletedAt"),
    };
    return { id: asText(record.revision, "revision"), project };
  } catch (error) {
    if (error instanceof BadField) {
      return "damaged";
    }
    throw error;
  }
}
