// Each icon is a path of strokes in a square of 16.  The control that has one must have a name.
import type { JSX } from "preact";

const PATHS = {
  close: "M4 4l8 8M12 4l-8 8",
  theme: "M13.5 9.5A5.8 5.8 0 0 1 6.5 2.5a5.8 5.8 0 1 0 7 7z",
};

export function Drawing({ path }: { path: string }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 16 16" aria-hidden="true">
      <path d={path} />
    </svg>
  );
}

export function Icon({ name }: { name: keyof typeof PATHS }): JSX.Element {
  return <Drawing path={PATHS[name]} />;
}
