import { searchKeymap } from "@codemirror/search";
import { highlightActiveLineGutter, highlightSpecialChars, keymap } from "@codemirror/view";
import { computed, effect } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { breakpoints } from "../marks";
import { breakpointGutter, setBreakpoints, toggleBreakpoint } from "./breakpoints";
import { shownState, startDocuments, view } from "./documents";
import { filePath } from "./places";
import { typing } from "./typing";
import "./editor.css";

const FEATURES = [
  keymap.of([{ key: "F9", run: toggleBreakpoint }, ...searchKeymap]),
  typing,
  breakpointGutter,
  highlightActiveLineGutter(),
  highlightSpecialChars(),
];

const pathOnView = computed(() => shownState.value.facet(filePath));

export function SourceEditor(): JSX.Element {
  const frame = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    frame.current?.append(view.dom);
    startDocuments(FEATURES);
    effect(() => {
      const places = breakpoints.value.filter((place) => place.path === pathOnView.value);
      view.dispatch({ effects: setBreakpoints.of(places) });
    });
  }, []);

  return (
    <div class="editor">
      <div class="editor-frame" ref={frame} />
      <p id="editor-way-out" class="hint">
        To leave the editor, press Escape and then Tab.
      </p>
    </div>
  );
}
