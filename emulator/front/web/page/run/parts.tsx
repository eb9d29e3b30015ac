import type { JSX } from "preact";

export function RunBar(): JSX.Element {
  return <p class="hint">RunBar</p>;
}

export function Display(): JSX.Element {
  return <p class="hint">Display</p>;
}

export function StreamsPanel(): JSX.Element {
  return <p class="hint">StreamsPanel</p>;
}
