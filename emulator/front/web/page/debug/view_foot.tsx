// What is under each view that has values in it.
import type { JSX } from "preact";
import { runState } from "../run/session";
import type { ViewAnswer } from "./answers";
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

/** Until the search is over, a word that has not been written may not be marked so. */
export function SearchNote({ answer }: { answer: ViewAnswer }): JSX.Element | null {
  if (!answer.isSearching || runState.value === "running") {
    return null;
  }
  return <p class="search-note">Finding out what has been written…</p>;
}
