import type { JSX } from "preact";

export function StackPanel(): JSX.Element {
  return <p class="hint">StackPanel</p>;
}

export function MemoryPanel(): JSX.Element {
  return <p class="hint">MemoryPanel</p>;
}

export function ConsolePanel(): JSX.Element {
  return <p class="hint">ConsolePanel</p>;
}
