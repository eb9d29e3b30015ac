// The editor, put together.  documents.ts has its texts, and assembler.ts its answers.
import { search, searchKeymap } from "@codemirror/search";
import { EditorState } from "@codemirror/state";
import { highlightActiveLineGutter, highlightSpecialChars, keymap } from "@codemirror/view";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { actionKeys } from "./actions";
import { breakpointGutter } from "./breakpoints";
import { coloursAndBytes, showsBytes, startColours } from "./colours";
import { columns, startColumns } from "./columns";
import { completion } from "./completion";
import { showing, startDocuments, view } from "./documents";
import { hovering } from "./hover";
import { controlClick } from "./jumps";
import { closePopup, popups } from "./popup";
import { problemMarks, startProblems } from "./problems";
import { runMarks, startRunMarks } from "./run_marks";
import { signatures } from "./signatures";
import { Strip } from "./strip";
import { typing } from "./typing";
import "./editor.css";
import "./tips.css";

const SEARCH_WORDS = {
  next: "Next",
  previous: "Previous",
  "match case": "Match case",
  regexp: "Pattern",
  "by word": "Whole word",
  replace: "Replace",
  "replace all": "Replace all",
  go: "Go",
  close: "Close",
};

/** Of two that want a key, the earlier has it.  The gutters are in this order too. */
const FEATURES = [
  signatures,
  popups,
  completion,
  actionKeys,
  search({ top: true }),
  EditorState.phrases.of(SEARCH_WORDS),
  keymap.of(searchKeymap),
  columns,
  typing,
  controlClick,
  hovering,
  breakpointGutter,
  runMarks,
  problemMarks,
  coloursAndBytes,
  highlightActiveLineGutter(),
  highlightSpecialChars(),
];

/** There is one, and it lasts as long as the page. */
export function SourceEditor(): JSX.Element {
  const frame = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    frame.current?.append(view.dom);
    startColumns();
    startDocuments(FEATURES);
    startRunMarks();
    startColours();
    startProblems();
    showing.subscribe(closePopup);
  }, []);

  return (
    <div class={showsBytes.value ? "editor shows-bytes" : "editor"}>
      <div class="editor-frame" ref={frame} />
      <Strip />
    </div>
  );
}
