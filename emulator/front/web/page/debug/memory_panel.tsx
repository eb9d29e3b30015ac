// The Memory tab: one of four ways to look at memory.
import type { JSX } from "preact";
import { CommonBlocks, HeapBlocks } from "./blocks";
import { Choices } from "./choices";
import { Disassembly } from "./disassembly";
import { hasMachine } from "./machine_view";
import { chosenMemoryView, codePlace, MEMORY_VIEWS, wordsPlace } from "./memory_places";
import { PlaceForm } from "./place_form";
import { ViewFoot } from "./view_foot";
import { Words } from "./words";
import "./debug.css";
import "./memory.css";

const VIEWS = {
  COMMON: { View: CommonBlocks, shows: "its COMMON blocks here, with their fields" },
  Heap: { View: HeapBlocks, shows: "each block from MALLOC here, and the line that allocated it" },
  Words: { View: Words, shows: "the words at any address here" },
  Disassembly: { View: Disassembly, shows: "the instructions that it became here" },
};

export function MemoryPanel(): JSX.Element {
  const name = chosenMemoryView.value;
  const { View, shows } = VIEWS[name];
  return (
    <div class="view">
      <div class="memory-head">
        <Choices label="Part of memory" names={MEMORY_VIEWS} chosen={chosenMemoryView} />
        {hasMachine.value && name === "Words" && <PlaceForm place={wordsPlace} home="R2" />}
        {hasMachine.value && name === "Disassembly" && <PlaceForm place={codePlace} home="PC" />}
      </div>
      {hasMachine.value ? <View /> : <p class="hint">Run or step the program to see {shows}.</p>}
      {hasMachine.value && name !== "Disassembly" && <ViewFoot />}
    </div>
  );
}
