import type { JSX } from "preact";

export function ProjectBar(): JSX.Element {
  return <p class="hint">ProjectBar</p>;
}

export function FileTabs(): JSX.Element {
  return <p class="hint">FileTabs</p>;
}
