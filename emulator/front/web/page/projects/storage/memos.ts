// Small things that are pleasant to remember, and no loss to forget.

/** This tab's own comes first, so that a reload does not jump to another tab's project. */
export function recall(key: string): string {
  try {
    return sessionStorage.getItem(key) ?? localStorage.getItem(key) ?? "";
  } catch {
    return "";
  }
}

export function remember(key: string, value: string): void {
  try {
    sessionStorage.setItem(key, value);
    localStorage.setItem(key, value);
  } catch {
    // A storage that fails is announced when a project cannot be saved.
  }
}
