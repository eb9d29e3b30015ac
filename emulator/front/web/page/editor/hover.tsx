// What the core says of a name, and the problems there: under the pointer, or at the cursor by a key.
import { hoverTooltip, type Tooltip } from "@codemirror/view";
import type { JSX } from "preact";
import { announce } from "../notices";
import { askAssembler } from "./assembler";
import { askAtCursor } from "./cursor_questions";
import { view } from "./documents";
import { FixesOfLine, MessageAndNotes } from "./fixes";
import { offsetsOf, pointAt, type SourceRange } from "./places";
import { showDialog, showNote, tooltipView } from "./popup";
import { problemsBetween } from "./problems";
import { clipped } from "./words";

interface Part {
  form: "title" | "prose" | "verbatim";
  text: string;
}

interface Hover {
  range: SourceRange;
  parts: Part[];
}

const MOST_PARTS = 30;
const MOST_PROBLEMS = 4;

function HoverPart({ form, text }: Part): JSX.Element {
  if (form === "prose") {
    return <p>{clipped(text)}</p>;
  }
  return <pre class={form}>{clipped(text)}</pre>;
}

function explanation(offset: number, parts: readonly Part[]): JSX.Element | undefined {
  const problems = problemsBetween(view.state, offset, offset).slice(0, MOST_PROBLEMS);
  if (problems.length === 0 && parts.length === 0) {
    return undefined;
  }

  const { path, line } = pointAt(view.state, offset);
  return (
    <>
      {problems.length > 0 && (
        <div class="tip-problems">
          {problems.map((problem, index) => (
            <MessageAndNotes key={index} problem={problem} />
          ))}
          <FixesOfLine path={path} line={line} />
        </div>
      )}
      {parts.slice(0, MOST_PARTS).map((part, index) => (
        <HoverPart key={index} {...part} />
      ))}
    </>
  );
}

async function tooltipAt(offset: number): Promise<Tooltip | null> {
  const { doc } = view.state;
  const isWanted = (): boolean => view.state.doc === doc;
  const hover = await askAssembler<Hover>("nameHover", pointAt(view.state, offset), isWanted);
  const content = hover && explanation(offset, hover.parts);
  if (!content) {
    return null;
  }

  let extent = view.state.wordAt(offset) ?? { from: offset, to: offset };
  if (hover.parts.length > 0) {
    extent = offsetsOf(doc, hover.range);
  }
  const create = (): ReturnType<Tooltip["create"]> =>
    tooltipView(
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so keys must reach it
      <div class="tip" role="tooltip" tabIndex={0}>
        {content}
      </div>,
    );
  return { pos: extent.from, end: extent.to, create };
}

export const hovering = hoverTooltip((_view, offset) => tooltipAt(offset), {
  hideOnChange: true,
  hoverTime: 450,
});

export async function explainAtCursor(): Promise<void> {
  const hover = await askAtCursor<Hover>("nameHover");
  if (!hover) {
    return;
  }

  const content = explanation(view.state.selection.main.head, hover.parts);
  if (content) {
    showDialog("Explanation", content);
    announce(clipped(hover.parts.map((part) => part.text).join("\n")));
  } else {
    showNote("There is nothing to explain here. Put the cursor on a name or an instruction.");
  }
}
