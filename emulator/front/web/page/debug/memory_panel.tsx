// The Memory tab: one of four ways to look at memory.
import type { JSX } from "preact";
import { CommonBlocks, HeapBlocks } from "./blocks";
import { Choices } from "./choices";
import { Disassembly } from "./disassembly";
import { hasMachine } from "./machine_view";
import { chosenMemoryView, MEMORY_VIEWS } from "./memory_places";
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
    <div class="view memory-view">
      <Choices label="Part of memory" names={MEMORY_VIEWS} chosen={chosenMemoryView} />
      {hasMachine.value ? <View /> : <p class="hint">Run or step the program to see {shows}.</p>}
      {hasMachine.value && name !== "Disassembly" && <ViewFoot />}
    </div>
  );
}
