import type { JSX } from "preact";

export function TestsPanel(): JSX.Element {
  return <p class="hint">TestsPanel</p>;
}
