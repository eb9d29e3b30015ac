import type { JSX } from "preact";

export function SourceEditor(): JSX.Element {
  return <p class="hint">SourceEditor</p>;
}
