// Joining two tabs' changes to one project.  Each file and each setting is compared with the base,
// which is the project as this tab last saw it stored, and the side that changed it wins.  If both
// changed it, in different ways, there is no merge.
import type { Project, RunSettings } from "../model";

function mergeMaps<Value>(
  base: ReadonlyMap<string, Value>,
  mine: ReadonlyMap<string, Value>,
  theirs: ReadonlyMap<string, Value>,
): Map<string, Value> | undefined {
  const merged = new Map<string, Value>();
  for (const key of new Set([...mine.keys(), ...theirs.keys()])) {
    const [old, my, their] = [base.get(key), mine.get(key), theirs.get(key)];
    if (my !== old && their !== old && my !== their) {
      return undefined;
    }

    const value = my === old ? their : my;
    if (value !== undefined) {
      merged.set(key, value);
    }
  }
  return merged;
}

function settingsOf({ settings }: Project): Map<string, unknown> {
  return new Map(Object.entries(settings));
}

export function mergeProjects(base: Project, mine: Project, theirs: Project): Project | undefined {
  const files = mergeMaps(base.files, mine.files, theirs.files);
  const settings = mergeMaps(settingsOf(base), settingsOf(mine), settingsOf(theirs));
  if (!files || !settings) {
    return undefined;
  }

  // A deleted file never changes; it can only be restored or erased.
  const isKept = (id: string): boolean =>
    !base.deletedFiles.has(id) || (mine.deletedFiles.has(id) && theirs.deletedFiles.has(id));
  const deletedFiles = [...theirs.deletedFiles, ...mine.deletedFiles].filter(([id]) => isKept(id));

  return {
    ...mine,
    name: mine.name === base.name ? theirs.name : mine.name,
    files,
    settings: Object.fromEntries(settings) as unknown as RunSettings,
    deletedFiles: new Map(deletedFiles),
  };
}
