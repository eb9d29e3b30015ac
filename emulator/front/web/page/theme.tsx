// The page follows the system's light or dark theme until the user chooses one.
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { Icon } from "./widgets/icon";

const STORAGE_KEY = "hawk-theme";

function storedTheme(): string | null {
  try {
    return localStorage.getItem(STORAGE_KEY);
  } catch {
    return null;
  }
}

const systemIsDark = matchMedia("(prefers-color-scheme: dark)");
const isDark = signal(false);

function applyTheme(theme: string | null): void {
  document.documentElement.dataset.theme = theme ?? "";
  isDark.value = theme === null ? systemIsDark.matches : theme === "dark";
}

function toggleTheme(): void {
  const theme = isDark.value ? "light" : "dark";
  applyTheme(theme);
  try {
    localStorage.setItem(STORAGE_KEY, theme);
  } catch {
    // The choice then lasts only for this visit.
  }
}

applyTheme(storedTheme());
systemIsDark.addEventListener("change", () => applyTheme(storedTheme()));

export function ThemeButton(): JSX.Element {
  return (
    <button
      type="button"
      class="quiet"
      title="Dark theme"
      aria-label="Dark theme"
      aria-pressed={isDark.value}
      onClick={toggleTheme}
    >
      <Icon name="theme" />
    </button>
  );
}
