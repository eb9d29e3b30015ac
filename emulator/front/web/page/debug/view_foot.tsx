// What is under each view that has values in it.
import type { JSX } from "preact";
import { FormatChoices } from "./formats";
import { LastWriteNote } from "./last_write";

export function ViewFoot(): JSX.Element {
  return (
    <div class="view-foot">
      <FormatChoices />
      <LastWriteNote />
    </div>
  );
}
