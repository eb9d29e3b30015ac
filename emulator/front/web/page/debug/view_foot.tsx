// What is under each view that has values in it.
import type { JSX } from "preact";
import { FormatChoice } from "./formats";
import { LastWriteNote } from "./last_write";

export function ViewFoot(): JSX.Element {
  return (
    <div class="view-foot">
      <FormatChoice />
      <LastWriteNote />
    </div>
  );
}
